/* Setting a list in columns and pages. Lengths are in pixels, unless they are said to be in ems.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-paged-list.h"

#include <math.h>

#include "sand-message.h"
#include "sand-widgets.h"

#define PAGE_SECONDS 8
#define MOST_CELLS 6
#define LEAST_EM 14
/* In ems. */
#define LINE_HEIGHT 1.25
#define CELL_GAP 0.55
#define COLUMN_GAP 0.9
#define HEADING_GAP 0.4
#define LEAST_COLUMN 9
#define SMALL_SIZE 0.6
#define TITLES_HEIGHT 0.85

typedef struct
{
  GStrv cells;
  gboolean heading, urgent;
  GdkRGBA colour;
  int height;
} Entry;

typedef struct
{
  guint entry;
  int column; /* counted through all the pages */
  int y;
} Place;

struct _SandPagedList
{
  GtkWidget parent_instance;

  GArray *entries; /* of Entry */
  GStrv titles;
  int lines;
  guint page;
  guint timeout;

  GArray *places; /* of Place; NULL until the pages are set, as are all that follow */
  PangoLayout *layout;
  GHashTable *widths; /* of texts at the present size, kept from one setting to the next */
  int em, cell_widths[MOST_CELLS], column_width, n_columns;
  guint n_pages;
};

G_DEFINE_FINAL_TYPE (SandPagedList, sand_paged_list, GTK_TYPE_WIDGET)

static Entry *
get_entry (SandPagedList *self, guint index)
{
  return &g_array_index (self->entries, Entry, index);
}

static int
ems (SandPagedList *self, double length)
{
  return (int) ceil (length * self->em);
}

/* A @width of -1 sets no limit. Text that does not wrap is cut short. */
static PangoLayout *
lay_out (SandPagedList *self, const char *text, gboolean bold, int width, gboolean wraps)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();

  pango_font_description_set_absolute_size (font, self->em * PANGO_SCALE);
  pango_font_description_set_weight (font, bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_layout_set_font_description (self->layout, font);
  pango_layout_set_width (self->layout, width < 0 ? -1 : width * PANGO_SCALE);
  pango_layout_set_wrap (self->layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_single_paragraph_mode (self->layout, !wraps);
  pango_layout_set_ellipsize (self->layout, wraps ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END);
  pango_layout_set_text (self->layout, text, -1);
  return self->layout;
}

static PangoLayout *
small_text_new (SandPagedList *self, const char *text)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();

  pango_font_description_set_absolute_size (font, SMALL_SIZE * self->em * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  return layout;
}

static int
measure_title (SandPagedList *self, int cell)
{
  g_autoptr (PangoLayout) layout = small_text_new (self, self->titles[cell]);
  int width;

  pango_layout_get_pixel_size (layout, &width, NULL);
  return width;
}

static int
measure_width (SandPagedList *self, const char *text)
{
  int width = GPOINTER_TO_INT (g_hash_table_lookup (self->widths, text));

  if (width == 0 && *text != '\0')
    {
      pango_layout_get_pixel_size (lay_out (self, text, TRUE, -1, FALSE), &width, NULL);
      g_hash_table_insert (self->widths, g_strdup (text), GINT_TO_POINTER (width));
    }
  return width;
}

/* The widest cell gives way if even one column is too wide. A list with no cells to line up has one column.
 */
static void
set_columns (SandPagedList *self, int room)
{
  int *widths = memset (self->cell_widths, 0, sizeof self->cell_widths), total = 0, widest = 0;

  for (guint i = 0; i < self->entries->len; i++)
    for (int j = 0; get_entry (self, i)->cells[1] != NULL && get_entry (self, i)->cells[j] != NULL; j++)
      widths[j] = MAX (widths[j], measure_width (self, get_entry (self, i)->cells[j]));
  for (int j = 0; j < MOST_CELLS; j++)
    {
      if (widths[j] > 0 && self->titles != NULL)
        widths[j] = MAX (widths[j], measure_title (self, j));
      total += widths[j] > 0 ? widths[j] + ems (self, CELL_GAP) : 0;
      widest = widths[j] > widths[widest] ? j : widest;
    }
  if (total > room)
    widths[widest] = MAX (widths[widest] - (total - room), self->em);

  room += ems (self, COLUMN_GAP);
  self->n_columns =
    total > 0 ? MAX (room / (MAX (total, ems (self, LEAST_COLUMN)) + ems (self, COLUMN_GAP)), 1) : 1;
  self->column_width = MAX (room / self->n_columns - ems (self, COLUMN_GAP), self->em);
}

static void
measure_heights (SandPagedList *self)
{
  for (guint i = 0; i < self->entries->len; i++)
    {
      Entry *entry = get_entry (self, i);

      entry->height = 0;
      if (entry->cells[1] == NULL)
        pango_layout_get_pixel_size (lay_out (self, entry->cells[0], entry->heading || entry->urgent,
                                              self->column_width - ems (self, CELL_GAP), TRUE),
                                     NULL, &entry->height);
      entry->height = MAX (entry->height, ems (self, LINE_HEIGHT));
    }
}

static void
place (SandPagedList *self, Place *next, guint entry)
{
  next->entry = entry;
  g_array_append_val (self->places, *next);
  next->y += get_entry (self, entry)->height;
}

/* A heading stays with its first row, and comes again at the top of each column that its rows run on to. */
static void
flow (SandPagedList *self, int room)
{
  Place next = { 0 };
  guint heading = 0;

  for (guint i = 0; i < self->entries->len; i++)
    {
      const Entry *entry = get_entry (self, i);
      int following = entry->heading && i + 1 < self->entries->len ? entry[1].height : 0;

      heading = entry->heading ? i : heading;
      next.y += entry->heading && next.y > 0 ? ems (self, HEADING_GAP) : 0;
      if (next.y > 0 && i != heading + 1 && next.y + entry->height + following > room)
        {
          next = (Place){ .column = next.column + 1 };
          if (!entry->heading)
            place (self, &next, heading);
        }
      place (self, &next, i);
    }
  self->n_pages = next.column / self->n_columns + 1;
}

static void
set_pages (SandPagedList *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  int height = gtk_widget_get_height (GTK_WIDGET (gtk_widget_get_root (widget)));
  int em = MAX ((int) (height / (self->lines * LINE_HEIGHT)), LEAST_EM);

  if (self->places != NULL)
    return;
  if (em != self->em)
    g_hash_table_remove_all (self->widths);
  if (self->layout == NULL)
    self->layout = gtk_widget_create_pango_layout (widget, NULL);

  self->em = em;
  self->places = g_array_new (FALSE, FALSE, sizeof (Place));
  set_columns (self, gtk_widget_get_width (widget));
  measure_heights (self);
  flow (self, gtk_widget_get_height (widget)
                - ems (self, self->titles != NULL ? 2 * TITLES_HEIGHT : TITLES_HEIGHT));
  self->page = MIN (self->page, self->n_pages - 1);
}

static void
draw_text (GtkSnapshot *snapshot, PangoLayout *layout, int x, int y, const GdkRGBA *colour)
{
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (x, y));
  gtk_snapshot_append_layout (snapshot, layout, colour);
  gtk_snapshot_restore (snapshot);
}

static void
draw_entry (SandPagedList *self, GtkSnapshot *snapshot, const Place *at, const GdkRGBA *ink)
{
  const Entry *entry = get_entry (self, at->entry);
  int x = at->column % self->n_columns * (self->column_width + ems (self, COLUMN_GAP));
  GdkRGBA tint = entry->heading ? entry->colour : *ink;

  tint.alpha = entry->heading ? 0.3f : 0.05f * (float) (at->entry % 2);
  gtk_snapshot_append_color (snapshot, &tint,
                             &GRAPHENE_RECT_INIT (x, at->y, self->column_width, entry->height));
  x += ems (self, CELL_GAP / 2);
  if (entry->cells[1] == NULL)
    {
      draw_text (snapshot,
                 lay_out (self, entry->cells[0], entry->heading || entry->urgent,
                          self->column_width - ems (self, CELL_GAP), TRUE),
                 x, at->y, ink);
      return;
    }
  for (int i = 0; entry->cells[i] != NULL; i++)
    {
      if (*entry->cells[i] != '\0')
        draw_text (snapshot,
                   lay_out (self, entry->cells[i], i == 0 || entry->urgent, self->cell_widths[i] + 1, FALSE),
                   x, at->y, ink);
      x += self->cell_widths[i] > 0 ? self->cell_widths[i] + ems (self, CELL_GAP) : 0;
    }
}

static void
draw_folio (SandPagedList *self, GtkSnapshot *snapshot, const GdkRGBA *ink)
{
  g_autofree char *text = sand_format (N_ ("Page {page} of {pages}"), self->page + 1, self->n_pages);
  g_autoptr (PangoLayout) layout = small_text_new (self, text);
  int width, height;

  pango_layout_get_pixel_size (layout, &width, &height);
  draw_text (snapshot, layout, gtk_widget_get_width (GTK_WIDGET (self)) - width,
             gtk_widget_get_height (GTK_WIDGET (self)) - height, ink);
}

static void
draw_titles (SandPagedList *self, GtkSnapshot *snapshot, int column, const GdkRGBA *ink)
{
  int x = column % self->n_columns * (self->column_width + ems (self, COLUMN_GAP)) + ems (self, CELL_GAP / 2);

  for (int i = 0; self->titles[i] != NULL; i++)
    if (self->cell_widths[i] > 0)
      {
        g_autoptr (PangoLayout) layout = small_text_new (self, self->titles[i]);

        draw_text (snapshot, layout, x, -ems (self, TITLES_HEIGHT), ink);
        x += self->cell_widths[i] + ems (self, CELL_GAP);
      }
}

static gboolean
is_in_sight (SandPagedList *self, guint index)
{
  return (guint) (g_array_index (self->places, Place, index).column / self->n_columns) == self->page;
}

static void
sand_paged_list_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SandPagedList *self = SAND_PAGED_LIST (widget);
  g_autofree char *text = sand_paged_list_dup_text (self);
  GdkRGBA ink;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &ink);
  if (self->n_pages > 1)
    draw_folio (self, snapshot, &ink);
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (0, self->titles != NULL ? ems (self, TITLES_HEIGHT) : 0));
  for (guint i = 0; i < self->places->len; i++)
    if (is_in_sight (self, i))
      {
        const Place *at = &g_array_index (self->places, Place, i);

        if (at->y == 0 && self->titles != NULL)
          draw_titles (self, snapshot, at->column, &ink);
        draw_entry (self, snapshot, at, &ink);
      }
  sand_widget_set_name (self, text);
}

static void
unset_pages (SandPagedList *self)
{
  g_clear_pointer (&self->places, g_array_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
sand_paged_list_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  unset_pages (SAND_PAGED_LIST (widget));
}

static gboolean
on_page_read (gpointer self)
{
  sand_paged_list_turn_page (self);
  return G_SOURCE_CONTINUE;
}

static void
restart_timeout (SandPagedList *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->timeout = g_timeout_add_seconds (PAGE_SECONDS, on_page_read, self);
}

static void
sand_paged_list_finalize (GObject *object)
{
  SandPagedList *self = SAND_PAGED_LIST (object);

  g_array_unref (self->entries);
  g_strfreev (self->titles);
  g_clear_pointer (&self->places, g_array_unref);
  g_clear_object (&self->layout);
  g_hash_table_unref (self->widths);

  G_OBJECT_CLASS (sand_paged_list_parent_class)->finalize (object);
}

static void
sand_paged_list_class_init (SandPagedListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sand_paged_list_finalize;
  widget_class->snapshot = sand_paged_list_snapshot;
  widget_class->size_allocate = sand_paged_list_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
}

static void
clear_entry (gpointer entry)
{
  g_strfreev (((Entry *) entry)->cells);
}

static void
sand_paged_list_init (SandPagedList *self)
{
  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_array_set_clear_func (self->entries, clear_entry);
  self->widths = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->lines = 1;
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  g_signal_connect_after (self, "map", G_CALLBACK (restart_timeout), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (restart_timeout), NULL);
}

void
sand_paged_list_set_lines (SandPagedList *self, int lines)
{
  self->lines = lines;
  unset_pages (self);
}

void
sand_paged_list_set_titles (SandPagedList *self, const char *const *titles)
{
  g_strfreev (self->titles);
  self->titles = g_strdupv ((GStrv) titles);
  unset_pages (self);
}

void
sand_paged_list_clear (SandPagedList *self)
{
  g_array_set_size (self->entries, 0);
  unset_pages (self);
}

void
sand_paged_list_add_heading (SandPagedList *self, const char *text, const char *colour)
{
  Entry entry = { g_strdupv ((char *[]){ (char *) text, NULL }), .heading = TRUE };

  gdk_rgba_parse (&entry.colour, colour != NULL ? colour : "grey");
  g_array_append_val (self->entries, entry);
  unset_pages (self);
}

void
sand_paged_list_add_row (SandPagedList *self, const char *const *cells, gboolean urgent)
{
  g_return_if_fail (self->entries->len > 0 && cells[0] != NULL
                    && g_strv_length ((GStrv) cells) <= MOST_CELLS);

  Entry entry = { g_strdupv ((GStrv) cells), .urgent = urgent };

  g_array_append_val (self->entries, entry);
  unset_pages (self);
}

char *
sand_paged_list_dup_text (SandPagedList *self)
{
  GString *text = g_string_new (NULL);

  set_pages (self);
  for (guint i = 0; i < self->places->len; i++)
    if (is_in_sight (self, i))
      {
        GStrv cells = get_entry (self, g_array_index (self->places, Place, i).entry)->cells;

        for (int j = 0; cells[j] != NULL; j++)
          g_string_append_printf (text, "%s%s", j > 0 && *cells[j] != '\0' ? " " : "", cells[j]);
        g_string_append_c (text, '\n');
      }
  return g_string_free (text, FALSE);
}

guint
sand_paged_list_count_pages (SandPagedList *self)
{
  set_pages (self);
  return self->n_pages;
}

void
sand_paged_list_turn_page (SandPagedList *self)
{
  if (sand_paged_list_count_pages (self) == 1)
    return;

  self->page = (self->page + 1) % self->n_pages;
  restart_timeout (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
sand_paged_list_rewind (SandPagedList *self)
{
  self->page = 0;
  restart_timeout (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
