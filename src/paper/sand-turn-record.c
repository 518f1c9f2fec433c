/* Dividing a replay into turns. The step that ends one turn also begins the next, so it is divided too.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-turn-record.h"

#include "sand-arrivals.h"
#include "sand-counter.h"
#include "sand-loss-record.h"
#include "sand-news.h"
#include "sand-paper-private.h"
#include "sand-render.h"
#include "sand-shared-keys.h"
#include "sand-story.h"

/* A game with more turns than this has several to a map. */
#define MOST_MAPS 20
#define MAP_HEIGHT 286
#define LEAST_MOVE 0.5
/* A turn with more news than this has it by kind and by seat. */
#define FEW_NEWS 12

/* A piece as it last was. */
typedef struct
{
  SandCounter counter;
  SandSide *side;
  int strength;
  gboolean placed; /* at a point of its own */
  gboolean drawn;
} Sighting;

struct _SandTurnRecord
{
  SandReplay *replay;
  SandView *view;
  SandGame *game;
  int stride;            /* the turns to a map */
  int first;             /* of the turns that are open, and since that began: */
  GPtrArray *news;       /* of const SandLine */
  gboolean changed;      /* whether the map has */
  GHashTable *sightings; /* by piece */
  int lost[SAND_MAX_SIDES];
  GPtrArray *reports;
  SandReport *losses;
  SandLossRecord *losses_by_piece;
  SandStory *story;
  SandPaperContent *turns;
};

static int
get_turn (SandTurnRecord *self)
{
  return sand_view_get_int (self->view, self->game, KEY_TURN);
}

static Sighting *
sighting_new (SandView *view, SandPiece *piece)
{
  Sighting *sighting = g_new0 (Sighting, 1);
  SandCounter *counter = &sighting->counter;
  gboolean placed = sand_counter_init (counter, view, piece);

  sighting->side = sand_view_get_side (view, piece);
  sighting->strength = counter->look.strength;
  sighting->placed = placed && counter->area == NULL;
  sighting->drawn = placed || sand_view_shows (view, sand_piece_get_carrier (piece));
  /* Having had its go is no change worth a map. */
  counter->look.acted = FALSE;

  /* A single figure has no strength but its life, and scenery has none that counts. */
  if (counter->look.condition == SAND_CONDITION_WRECKED
      || (counter->look.condition == SAND_CONDITION_GONE && !counter->look.safe)
      || counter->family <= SAND_FAMILY_FIXTURE || counter->look.symbol == SAND_SYMBOL_ITEM)
    sighting->strength = 0;
  else if (counter->look.full_strength == 0 && sighting->strength == 0)
    sighting->strength = 1;
  return sighting;
}

static void
compare_sightings (SandTurnRecord *self, const Sighting *then, const Sighting *now, GArray *moves)
{
  SandPoint from = then->counter.box.centre, to = now->counter.box.centre;

  self->changed |=
    then->drawn != now->drawn || (now->drawn && !sand_counter_equal (&then->counter, &now->counter));
  if (then->side != NULL)
    {
      self->lost[sand_side_get_index (then->side)] += MAX (then->strength - now->strength, 0);
      sand_loss_record_note (self->losses_by_piece, now->counter.piece, then->strength, now->strength);
    }
  if (then->placed && now->placed && sand_piece_get_whole (now->counter.piece) == NULL
      && sand_point_distance (from, to) >= LEAST_MOVE)
    g_array_append_val (moves, ((SandMove){ from, to, now->side }));
}

static gboolean
is_drawn (gpointer piece, gpointer sighting, gpointer data)
{
  return ((const Sighting *) sighting)->drawn;
}

static SandPiece *
get_parent_unit (SandPiece *piece)
{
  return sand_has (piece, KEY_DETACHED_FROM) ? sand_get_piece (piece, KEY_DETACHED_FROM) : NULL;
}

/* A detachment's figures count with its unit's, so that neither leaving nor rejoining is a loss. */
static void
pool_detachments (SandTurnRecord *self, GPtrArray *pieces)
{
  /* One is made after the unit that it leaves, so from the end each is whole before it is passed on. */
  for (guint i = pieces->len; i-- > 0;)
    {
      Sighting *part = g_hash_table_lookup (self->sightings, pieces->pdata[i]);
      Sighting *unit = g_hash_table_lookup (self->sightings, get_parent_unit (pieces->pdata[i]));

      if (unit != NULL && unit != part)
        {
          unit->strength += part->strength;
          part->strength = 0;
        }
    }
}

/* Counts the losses since it was last called, and returns each SandMove since then. */
static GArray *
take_stock (SandTurnRecord *self)
{
  g_autoptr (GHashTable) before = self->sightings;
  g_autoptr (GPtrArray) pieces = sand_view_dup_pieces (self->view);
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (SandMove));

  self->sightings = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  for (guint i = 0; i < pieces->len; i++)
    g_hash_table_insert (self->sightings, pieces->pdata[i], sighting_new (self->view, pieces->pdata[i]));
  pool_detachments (self, pieces);

  for (guint i = 0; i < pieces->len; i++)
    {
      const Sighting *now = g_hash_table_lookup (self->sightings, pieces->pdata[i]);
      const Sighting *then = g_hash_table_lookup (before, pieces->pdata[i]);

      if (then != NULL)
        compare_sightings (self, then, now, moves);
      else
        self->changed |= now->drawn;
      g_hash_table_remove (before, pieces->pdata[i]);
    }
  self->changed |= g_hash_table_find (before, is_drawn, NULL) != NULL;
  return moves;
}

/* A piece that has just arrived may move and suffer before the next map. */
static void
sight_arrivals (SandTurnRecord *self, SandStep *step)
{
  for (guint i = 0; i < step->changes->len; i++)
    {
      const SandChange *change = &g_array_index (step->changes, SandChange, i);
      SandPiece *piece = change->type == SAND_CHANGE_ADD ? SAND_PIECE (change->entity) : NULL;

      if (piece != NULL && sand_piece_is_in_game (piece) && sand_view_shows (self->view, piece)
          && !g_hash_table_contains (self->sightings, piece))
        {
          Sighting *sighting = sighting_new (self->view, piece);

          if (get_parent_unit (piece) != NULL)
            sighting->strength = 0;
          self->changed |= sighting->drawn;
          g_hash_table_insert (self->sightings, piece, sighting);
        }
    }
}

/* The sides' names, or else what each has lost, after @first. */
static GStrv
dup_loss_row (SandTurnRecord *self, const char *first, gboolean names)
{
  GStrv cells = g_new0 (char *, sand_game_get_n_sides (self->game) + 2);

  cells[0] = g_strdup (first);
  for (guint i = 0; i < sand_game_get_n_sides (self->game); i++)
    cells[i + 1] = names ? g_strdup (sand_get_name (sand_game_get_side (self->game, i)))
                         : g_strdup_printf ("%d", self->lost[i]);
  return cells;
}

static char *
dup_heading (SandTurnRecord *self, int last)
{
  const SandProperty *clock = sand_find_property (self->game, KEY_TURN);

  if (clock == NULL)
    return g_strdup (_ ("The Whole Game"));
  return self->first >= last
           ? sand_format (N_ ("{clock} {number}"), sand_term (clock->label), last)
           : sand_format (N_ ("{clock} {first} to {last}"), sand_term (clock->label), self->first, last);
}

/* @title may be NULL. */
static void
add_note (SandTurnRecord *self, const char *title, GPtrArray *lines)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < lines->len; i++)
    {
      g_autofree char *words = sand_line_translate (lines->pdata[i]);

      g_string_append_printf (text, "%s%s", i > 0 ? " · " : "", words);
    }
  sand_paper_content_take (self->turns, SAND_BLOCK_NOTE,
                           title != NULL ? sand_format (N_ ("{label}: {value}"), title, text->str)
                                         : g_strdup (text->str));
}

static void
add_notes (SandTurnRecord *self)
{
  g_autoptr (GArray) groups = self->news->len > FEW_NEWS ? sand_news_group (self->view, self->news) : NULL;

  if (groups == NULL)
    add_note (self, NULL, self->news);
  for (guint i = 0; groups != NULL && i < groups->len; i++)
    add_note (self, g_array_index (groups, SandNewsGroup, i).title,
              g_array_index (groups, SandNewsGroup, i).lines);
}

static void
close_turns (SandTurnRecord *self, int last)
{
  g_autoptr (GArray) moves = take_stock (self);
  gboolean mapped = self->changed && sand_view_get_board (self->view) != NULL;
  g_autofree char *heading = dup_heading (self, last);

  sand_story_close_turn (self->story, heading, self->lost);
  g_ptr_array_add (self->losses->rows, dup_loss_row (self, sand_cell (last), FALSE));
  if (mapped || self->news->len > 0)
    sand_paper_content_add (self->turns, SAND_BLOCK_HEADING, heading);
  if (mapped)
    sand_paper_content_add_map (self->turns, self->view, moves, MAP_HEIGHT);
  add_notes (self);
  g_ptr_array_set_size (self->news, 0);
  self->changed = FALSE;
}

static void
add_news (SandTurnRecord *self, SandStep *step, guint first, guint end)
{
  for (guint i = first; i < end; i++)
    {
      SandLine *line = &g_array_index (step->lines, SandLine, i);

      if (line->type != SAND_LINE_NEWS || !sand_view_is_among (self->view, line->audience))
        continue;
      g_ptr_array_add (self->news, line);
      sand_story_note (self->story, step, line);
    }
}

/* Leaves the replay at the last moment of @turn within a step, and returns how many of its lines belong to
 * that turn. A step that starts by moving the clock, as a card does, has none. */
static guint
seek_end_of_turn (SandTurnRecord *self, guint index, int turn)
{
  SandStep *step = sand_replay_get_step (self->replay, index);
  guint n_changes = 0, n_lines = 0;

  for (; n_changes < step->changes->len; n_changes++)
    {
      sand_replay_seek_within (self->replay, index, n_changes + 1);
      if (SAND_IS_GAME (g_array_index (step->changes, SandChange, n_changes).entity)
          && get_turn (self) != turn)
        break;
    }
  sand_replay_seek_within (self->replay, index, n_changes);

  while (n_changes > 0 && n_lines < step->lines->len
         && !sand_line_opens_turn (&g_array_index (step->lines, SandLine, n_lines)))
    n_lines++;
  return n_lines;
}

void
sand_turn_record_take_step (SandTurnRecord *self, guint index)
{
  SandStep *step = sand_replay_get_step (self->replay, index);
  int turn = get_turn (self);
  guint n_told = 0;

  sand_replay_seek (self->replay, index + 1);
  if (get_turn (self) >= self->first + self->stride)
    {
      n_told = seek_end_of_turn (self, index, turn);
      add_news (self, step, 0, n_told);
      close_turns (self, MAX (turn, self->first));
      sand_replay_seek (self->replay, index + 1);
      self->first = get_turn (self);
    }

  sight_arrivals (self, step);
  add_news (self, step, n_told, step->lines->len);
  if (index + 1 == sand_replay_get_length (self->replay))
    close_turns (self, MAX (get_turn (self), self->first));
}

SandTurnRecord *
sand_turn_record_new (SandReplay *replay)
{
  SandTurnRecord *self = g_new0 (SandTurnRecord, 1);
  const SandProperty *clock;

  self->replay = replay;
  self->view = sand_replay_get_view (replay);
  self->game = sand_view_get_game (self->view);
  self->stride = 1 + MAX (get_turn (self) - 1, 0) / MOST_MAPS;
  self->news = g_ptr_array_new ();
  self->losses_by_piece = sand_loss_record_new (self->view);
  self->story = sand_story_new (self->view);
  self->sightings = g_hash_table_new (NULL, NULL);
  self->turns = sand_paper_content_new (NULL, NULL);

  clock = sand_find_property (self->game, KEY_TURN);
  self->reports = sand_reports_new_empty ();
  self->losses = sand_reports_add (self->reports, _ ("Strength Lost"), NULL);
  self->losses->charted = TRUE;
  g_strfreev (self->losses->columns);
  self->losses->columns = dup_loss_row (self, clock != NULL ? _ (clock->label) : "", TRUE);
  g_ptr_array_add (self->losses->rows, dup_loss_row (self, _ ("Start"), FALSE));

  sand_replay_seek (replay, 0);
  self->first = MAX (get_turn (self), 1);
  g_array_unref (take_stock (self));
  self->changed = FALSE;
  return self;
}

void
sand_turn_record_free (SandTurnRecord *self)
{
  g_ptr_array_unref (self->news);
  sand_loss_record_free (self->losses_by_piece);
  sand_story_free (self->story);
  g_hash_table_unref (self->sightings);
  g_ptr_array_unref (self->reports);
  sand_paper_content_free (self->turns);
  g_free (self);
}

void
sand_turn_record_add_story (SandTurnRecord *self, SandPaperContent *paper)
{
  sand_story_add_to_paper (self->story, paper);
}

void
sand_turn_record_add_losses (SandTurnRecord *self, SandPaperContent *paper)
{
  gboolean any = FALSE;

  for (int i = 0; i < SAND_MAX_SIDES; i++)
    any |= self->lost[i] > 0;
  if (any)
    sand_paper_content_add_report (paper, self->view, self->losses);
  sand_loss_record_add_seats (self->losses_by_piece, paper);
  sand_loss_record_add_units (self->losses_by_piece, paper);
}

void
sand_turn_record_add_turns (SandTurnRecord *self, SandPaperContent *paper)
{
  sand_paper_content_move (self->turns, paper);
}
