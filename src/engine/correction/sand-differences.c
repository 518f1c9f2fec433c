/* Comparing two lines of play by their changes alone, so that the cost does not follow the size of the game.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-differences.h"

#include "sand-edits.h"
#include "sand-engine-private.h"

/* In place of a slot: whether the piece is in the game at all. */
#define PRESENCE G_MAXUINT

enum
{
  EARLIER,
  LATER,
};

/* A piece that both lines add is two objects, so it is known by its kind and id. */
typedef struct
{
  SandEntity *entity;
  guint slot;
  SandValue *values[2];
  gboolean present[2];
  gboolean touched[2];
  SandAudience audience;
  char *name;
} Cell;

struct _SandDifferences
{
  GPtrArray *cells; /* that differ, in the order first changed */
};

static guint
hash_cell (gconstpointer data)
{
  const Cell *cell = data;

  return g_str_hash (sand_get_id (cell->entity)) * 31 + cell->slot;
}

static gboolean
equal_cells (gconstpointer first, gconstpointer second)
{
  const Cell *a = first, *b = second;

  return a->slot == b->slot && sand_get_kind (a->entity) == sand_get_kind (b->entity)
         && g_str_equal (sand_get_id (a->entity), sand_get_id (b->entity));
}

static void
free_cell (gpointer data)
{
  g_free (((Cell *) data)->name);
  g_free (data);
}

static SandValue *
or_default (const SandChange *change, SandValue *value)
{
  return value != NULL || change->type != SAND_CHANGE_VALUE
           ? value
           : sand_kind_get_initial (sand_get_kind (change->entity), change->slot);
}

static void
note_change (GHashTable *index, GPtrArray *cells, const SandChange *change, int line)
{
  Cell sought = { change->entity, change->type == SAND_CHANGE_VALUE ? change->slot : PRESENCE,
                  .audience = SAND_EVERYONE };
  Cell *cell = g_hash_table_lookup (index, &sought);

  if (cell == NULL)
    {
      cell = g_memdup2 (&sought, sizeof sought);
      cell->values[EARLIER] = cell->values[LATER] = or_default (change, change->before);
      cell->present[EARLIER] = cell->present[LATER] = change->type == SAND_CHANGE_REMOVE;
      g_hash_table_add (index, cell);
      g_ptr_array_add (cells, cell);
    }

  cell->values[line] = or_default (change, change->after);
  cell->present[line] = change->type == SAND_CHANGE_ADD;
  cell->touched[line] = TRUE;
}

static void
note_line (GHashTable *index, GPtrArray *cells, SandStep *const *steps, guint n_steps, int line)
{
  for (guint i = 0; i < n_steps; i++)
    for (guint j = 0; j < steps[i]->changes->len; j++)
      note_change (index, cells, &g_array_index (steps[i]->changes, SandChange, j), line);
}

/* The values of a piece that only one line has are not worth listing. */
static gboolean
differs (GHashTable *index, const Cell *cell)
{
  const Cell *presence = g_hash_table_lookup (index, &(Cell){ .entity = cell->entity, .slot = PRESENCE });

  if (presence != NULL && presence->present[EARLIER] != presence->present[LATER])
    return cell == presence;

  return !sand_value_equal (cell->values[EARLIER], cell->values[LATER]);
}

SandDifferences *
sand_differences_new (SandStep *const *earlier, guint n_earlier, SandStep *const *later, guint n_later)
{
  g_autoptr (GHashTable) index = g_hash_table_new (hash_cell, equal_cells);
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);
  SandDifferences *self = g_new (SandDifferences, 1);

  note_line (index, cells, earlier, n_earlier, EARLIER);
  note_line (index, cells, later, n_later, LATER);

  self->cells = g_ptr_array_new_with_free_func (free_cell);
  for (guint i = 0; i < cells->len; i++)
    if (differs (index, cells->pdata[i]))
      g_ptr_array_add (self->cells, g_memdup2 (cells->pdata[i], sizeof (Cell)));

  return self;
}

void
sand_differences_free (SandDifferences *self)
{
  g_return_if_fail (self != NULL);

  g_ptr_array_unref (self->cells);
  g_free (self);
}

static const SandProperty *
get_property (const Cell *cell)
{
  return cell->slot != PRESENCE ? sand_kind_get_property (sand_get_kind (cell->entity), cell->slot) : NULL;
}

static gboolean
is_book_keeping (const Cell *cell)
{
  return cell->slot != PRESENCE && get_property (cell)->flags & SAND_INTERNAL;
}

gboolean
sand_differences_matter (SandDifferences *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  for (guint i = 0; i < self->cells->len; i++)
    {
      const Cell *cell = self->cells->pdata[i];

      if (cell->touched[EARLIER] || !is_book_keeping (cell))
        return TRUE;
    }

  return FALSE;
}

void
sand_differences_limit_audience (SandDifferences *self, SandGame *game)
{
  g_return_if_fail (self != NULL);

  for (guint i = 0; i < self->cells->len; i++)
    {
      Cell *cell = self->cells->pdata[i];
      SandEntity *entity = sand_game_find_counterpart (game, cell->entity);

      if (entity == NULL)
        {
          cell->name = cell->name != NULL || cell->slot != PRESENCE ? cell->name
                                                                    : g_strdup (sand_get_name (cell->entity));
          continue;
        }

      g_free (cell->name);
      cell->name = sand_edit_dup_owner (entity, get_property (cell));
      cell->audience &= cell->slot != PRESENCE ? sand_edit_get_audience (entity, get_property (cell))
                                               : sand_get_audience (entity);
    }
}

static SandMessage *
describe (const Cell *cell, SandGame *game)
{
  const SandProperty *property = get_property (cell);
  g_autofree char *now = NULL;
  g_autofree char *before = NULL;

  if (property == NULL)
    return sand_message_new (SAND_PHRASE (cell->present[LATER] ? N_ ("{piece}: put it on the table")
                                                               : N_ ("{piece}: take it off the table"),
                                          cell->name));

  if (property->type == SAND_VALUE_BOOLEAN)
    return sand_message_new (SAND_PHRASE (N_ ("{owner} · {property}: {value}"), cell->name,
                                          sand_edit_quote_label (property),
                                          sand_edit_quote_value (property, cell->values[LATER], NULL)));

  now = sand_property_display (property, cell->values[LATER], game);
  before = sand_property_display (property, cell->values[EARLIER], game);
  return sand_message_new (SAND_PHRASE (N_ ("{owner} · {property}: {value}, not {earlier}"), cell->name,
                                        sand_edit_quote_label (property),
                                        sand_edit_quote_value (property, cell->values[LATER], now),
                                        sand_edit_quote_value (property, cell->values[EARLIER], before)));
}

/* Pieces come first, each with all its lines together. */
static int
compare_cells (gconstpointer first, gconstpointer second)
{
  const Cell *a = *(Cell *const *) first, *b = *(Cell *const *) second;
  int order = (int) sand_get_scope (a->entity) - (int) sand_get_scope (b->entity);

  return order != 0 ? order : g_strcmp0 (a->name, b->name);
}

void
sand_differences_tell (SandDifferences *self, SandGame *game, SandStep *notice)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (SAND_IS_STEP (notice));

  g_ptr_array_sort (self->cells, compare_cells);

  for (guint i = 0; i < self->cells->len; i++)
    {
      const Cell *cell = self->cells->pdata[i];
      SandLine line = { .type = SAND_LINE_NEWS, .audience = cell->audience };

      if (cell->name == NULL || is_book_keeping (cell))
        continue;

      line.message = describe (cell, game);
      g_array_append_val (notice->lines, line);
      notice->audience |= line.audience;
    }
}
