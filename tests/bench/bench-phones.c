/* The players' phones in "grand-battle": how soon a step reaches 32 of them, what they cost the umpire's
 * window, and how many bytes they are sent.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "frames.h"
#include "sand-application.h"
#include "sand-test-phone.h"
#include "sand-window.h"
#include "scenarios.h"

#define N_CLIENTS 32
#define N_SHOTS 12
#define PAUSE_MS 100
#define UNTIL_QUIET_MS 1500
#define MOST_KILOBYTES 150

#define ARRIVAL_ROW "phones, 95th-percentile arrival of a step"
#define SHOT_ROW "phones, shot and undo against no clients"
#define WORK_ROW "phones, processor time for the same"
#define BYTES_ROW "phones, bytes for a shot, 3000 against 300 units"
#define LOAD_ROW "phones, first load"

/* They are read on a thread of their own, as if elsewhere. */
typedef struct
{
  GSocket *sockets[N_CLIENTS];
  GThread *reader;
  int stopping;
  int n_told; /* events that changed a piece, summed over the clients; this and the next are atomic */
  int n_bytes;
  double arrived; /* when the last client was told, which is set before it is counted */
} Clients;

static gpointer
read_events (gpointer data)
{
  Clients *self = data;
  GPollFD fds[N_CLIENTS];
  char buffer[65536];

  for (int i = 0; i < N_CLIENTS; i++)
    fds[i] = (GPollFD){ g_socket_get_fd (self->sockets[i]), G_IO_IN, 0 };

  while (!g_atomic_int_get (&self->stopping) && g_poll (fds, N_CLIENTS, 100) >= 0)
    for (int i = 0; i < N_CLIENTS; i++)
      {
        gssize size =
          fds[i].revents != 0 ? g_socket_receive (self->sockets[i], buffer, sizeof buffer, NULL, NULL) : 0;

        g_atomic_int_add (&self->n_bytes, MAX (size, 0));
        if (size <= 0 || g_strstr_len (buffer, size, "\"pieces\":") == NULL)
          continue;

        if (g_atomic_int_get (&self->n_told) < N_CLIENTS)
          self->arrived = bench_now ();
        if (g_atomic_int_add (&self->n_told, 1) == N_CLIENTS - 1)
          g_main_context_wakeup (NULL);
      }

  return NULL;
}

/* The table's, the umpire's, and then the seats' in turn. */
static Clients *
connect_clients (SandServer *server)
{
  GListModel *seats = sand_server_get_seats (server);
  Clients *self = g_new0 (Clients, 1);

  for (guint i = 0; i < N_CLIENTS; i++)
    {
      g_autoptr (SandLink) seat = g_list_model_get_item (seats, i % g_list_model_get_n_items (seats));

      self->sockets[i] =
        test_phone_send (i < 2 ? sand_server_lookup_link (server, i == 0 ? "table" : "umpire") : seat,
                         "/api/events", "", NULL);
    }

  self->reader = g_thread_new ("clients", read_events, self);
  while (g_atomic_int_get (&self->n_told) < N_CLIENTS)
    bench_rest (PAUSE_MS);
  bench_rest (UNTIL_QUIET_MS);
  return self;
}

static void
disconnect_clients (Clients *self)
{
  g_atomic_int_set (&self->stopping, TRUE);
  g_thread_join (self->reader);
  for (int i = 0; i < N_CLIENTS; i++)
    g_object_unref (self->sockets[i]);
  g_free (self);
  bench_rest (PAUSE_MS);
}

typedef struct
{
  SandSave *save;
  SandServer *server;
  char *shot;
  GtkWidget *window;
} Battle;

static void
take_step (Battle *self, int number)
{
  SandGame *game = sand_save_get_game (self->save);
  g_autoptr (SandRequest) shot = number % 2 == 0 ? bench_request (game, self->shot) : NULL;

  if (shot != NULL)
    bench_perform (shot);
  else
    sand_history_undo (sand_game_get_history (game));
}

static void
on_painted (gboolean *painted)
{
  gdk_display_sync (gdk_display_get_default ());
  *painted = TRUE;
}

/* For each shot and each undo, the time until the window has shown it, if @until_shown, and all of @clients
 * have it, if there are any. */
static GArray *
time_steps (Battle *self, Clients *clients, gboolean until_shown)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (self->window);
  GArray *times = g_array_new (FALSE, FALSE, sizeof (double));
  gboolean painted;
  gulong handler = g_signal_connect_data (clock, "after-paint", G_CALLBACK (on_painted), &painted, NULL,
                                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  for (int i = 0; i < 2 * N_SHOTS; i++)
    {
      double began = bench_now (), taken;

      painted = !until_shown;
      if (clients != NULL)
        g_atomic_int_set (&clients->n_told, 0);
      take_step (self, i);
      while (!painted || (clients != NULL && g_atomic_int_get (&clients->n_told) < N_CLIENTS))
        g_main_context_iteration (NULL, TRUE);

      taken = (until_shown ? bench_now () : clients->arrived) - began;
      g_array_append_val (times, taken);
      bench_rest (PAUSE_MS);
    }

  g_signal_handler_disconnect (clock, handler);
  return times;
}

static double
measure_arrival (gpointer data)
{
  Clients *clients = connect_clients (((Battle *) data)->server);
  g_autoptr (GArray) times = time_steps (data, clients, FALSE);

  disconnect_clients (clients);
  return bench_percentile (times, 0.95);
}

typedef struct
{
  Battle *battle;
  gboolean has_clients;
  gboolean counts_work; /* all that the main thread does meanwhile, and not how long the umpire waits */
} Trial;

static double
get_processor_time (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static double
measure_shot (gpointer data)
{
  const Trial *trial = data;
  Clients *clients = trial->has_clients ? connect_clients (trial->battle->server) : NULL;
  double began = get_processor_time ();
  g_autoptr (GArray) times = time_steps (trial->battle, clients, TRUE);
  double work = (get_processor_time () - began) / N_SHOTS;

  g_clear_pointer (&clients, disconnect_clients);
  for (gsize i = 0; i < N_SHOTS; i++)
    g_array_index (times, double, i) =
      g_array_index (times, double, 2 * i) + g_array_index (times, double, 2 * i + 1);
  return trial->counts_work ? work : bench_percentile (g_array_set_size (times, N_SHOTS), 0.5);
}

static double
measure_bytes (gpointer data)
{
  Clients *clients = connect_clients (((Battle *) data)->server);
  double n_bytes;

  g_atomic_int_set (&clients->n_bytes, 0);
  take_step (data, 0);
  bench_rest (UNTIL_QUIET_MS);
  n_bytes = g_atomic_int_get (&clients->n_bytes);

  disconnect_clients (clients);
  take_step (data, 1);
  return n_bytes / N_CLIENTS;
}

static gsize
count_fetched (SandLink *link, const char *name)
{
  g_autofree char *path = g_strconcat ("/", name, NULL);
  g_autoptr (GString) reply =
    test_phone_fetch (link, path, "Accept-Encoding: gzip\r\nAccept-Language: de\r\n", NULL);

  return reply->len;
}

/* Every file that the page has, its words in German, and the first event, with all their headers. */
static gsize
count_first_load (SandLink *link)
{
  g_auto (GStrv) names = g_resources_enumerate_children ("/sandtable/web", 0, NULL);
  g_autoptr (GSocket) stream = test_phone_send (link, "/api/events", "Accept-Language: de\r\n", NULL);
  gsize size = count_fetched (link, "strings.json");
  char buffer[65536];
  gssize n_read;

  for (guint i = 0; names[i] != NULL; i++)
    size += count_fetched (link, names[i]);
  do
    {
      bench_rest (PAUSE_MS);
      n_read = g_socket_receive_with_blocking (stream, buffer, sizeof buffer, FALSE, NULL, NULL);
      size += MAX (n_read, 0);
    }
  while (n_read > 0);
  return size;
}

static void
report_first_load (SandServer *server)
{
  GListModel *seats = sand_server_get_seats (server);
  gsize most = 0;

  for (guint i = 0; i < g_list_model_get_n_items (seats); i++)
    {
      g_autoptr (SandLink) seat = g_list_model_get_item (seats, i);
      gsize size = count_first_load (seat);

      most = MAX (most, size);
    }

  g_print ("%-50s %8zu kB for the largest seat  target %d: %s\n", LOAD_ROW, most / 1000, MOST_KILOBYTES,
           most <= (gsize) MOST_KILOBYTES * 1000 ? "met" : "MISSED");
}

/* The first infantry of the first side fires at that of the last. */
static Battle
begin_battle (const char *text)
{
  g_autoptr (SandScenario) scenario = sand_scenario_new ("battle", text);
  g_autoptr (SandGame) game = bench_start ("phones", "rebellion", text);
  const char *ids[2] = { NULL, NULL };
  SandSave *save = sand_save_new (game, scenario);

  for (guint i = sand_game_get_n_pieces (game); i-- > 0;)
    {
      SandPiece *piece = sand_game_get_piece (game, i);

      if (g_str_equal (sand_kind_get_name (sand_get_kind (piece)), "infantry"))
        ids[sand_side_get_index (sand_piece_get_side (piece)) > 0] = sand_get_id (piece);
    }

  return (Battle){ save, test_serve (save),
                   g_strdup_printf ("fire piece=%s target=%s range=3", ids[0], ids[1]), NULL };
}

static void
end_battle (Battle *self)
{
  g_object_unref (self->server);
  g_object_unref (self->save);
  g_free (self->shot);
}

static void
compare_bytes (void)
{
  g_autofree char *large_text = bench_dup_rebellion_battle (3000);
  g_autofree char *small_text = bench_dup_rebellion_battle (300);
  Battle large = begin_battle (large_text), small = begin_battle (small_text);

  bench_compare ((BenchRow){ BYTES_ROW, "B", 1.2 }, (BenchProbe){ measure_bytes, &large },
                 (BenchProbe){ measure_bytes, &small });
  end_battle (&large);
  end_battle (&small);
}

static void
compare_in_window (Battle *battle)
{
  g_autoptr (GApplication) application = sand_application_new ();
  SandWindow *window;

  g_application_set_flags (application, G_APPLICATION_NON_UNIQUE);
  g_application_register (application, NULL, NULL);
  window = sand_window_new (GTK_APPLICATION (application));
  battle->window = GTK_WIDGET (window);
  gtk_window_set_default_size (GTK_WINDOW (window), BENCH_WIDTH, BENCH_HEIGHT);
  sand_window_play (window, battle->save);
  gtk_window_present (GTK_WINDOW (window));
  do
    bench_rest (UNTIL_QUIET_MS);
  while (!sand_map_is_drawn (sand_play_page_get_map (sand_window_get_play_page (window))));

  bench_compare ((BenchRow){ SHOT_ROW, "ms", 1.5 },
                 (BenchProbe){ measure_shot, &(Trial){ battle, TRUE, FALSE } },
                 (BenchProbe){ measure_shot, &(Trial){ battle, FALSE, FALSE } });
  bench_compare ((BenchRow){ WORK_ROW, "ms", 0 },
                 (BenchProbe){ measure_shot, &(Trial){ battle, TRUE, TRUE } },
                 (BenchProbe){ measure_shot, &(Trial){ battle, FALSE, TRUE } });
  bench_compare ((BenchRow){ ARRIVAL_ROW, "ms", 5 }, (BenchProbe){ measure_arrival, battle },
                 bench_floor_frame);
  gtk_window_destroy (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  g_autoptr (SandScenario) scenario = NULL;
  Battle battle;

  bench_init (argc, argv);
  bench_set_rounds (3);
  scenario = sand_scenario_load ("grand-battle", NULL, NULL);
  battle = begin_battle (sand_scenario_get_text (scenario));

  if (bench_wants (LOAD_ROW))
    report_first_load (battle.server);
  if (bench_wants (BYTES_ROW))
    compare_bytes ();
  if (bench_wants (SHOT_ROW) || bench_wants (WORK_ROW) || bench_wants (ARRIVAL_ROW))
    compare_in_window (&battle);
  end_battle (&battle);
  return 0;
}
