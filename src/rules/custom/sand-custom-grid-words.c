/* The names and the effects that a grid adds to the language.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-grid.h"
#include "sand-formula-change.h"

/* In cells: the most that "retreat-room" counts. */
#define LONGEST_RETREAT 12

static gboolean
give (SandDatum *datum, double number)
{
  *datum = (SandDatum){ number, NULL };

  return TRUE;
}

static gboolean
find_column (CustomUse *use, SandPiece *piece, SandPiece *other, SandDatum *datum)
{
  SandCell cell;

  return sand_get_cell (piece, &cell) && give (datum, cell.x);
}

static gboolean
find_row (CustomUse *use, SandPiece *piece, SandPiece *other, SandDatum *datum)
{
  SandCell cell;

  return sand_get_cell (piece, &cell) && give (datum, cell.y);
}

static gboolean
find_in_zone (CustomUse *use, SandPiece *piece, SandPiece *other, SandDatum *datum)
{
  SandCell cell;
  SandPiece *enemy;

  if (!sand_get_cell (piece, &cell))
    return FALSE;

  enemy = custom_find_controller (piece, cell);
  if (enemy != NULL)
    use->context.audience &= sand_get_audience (enemy);
  return give (datum, enemy != NULL);
}

static gboolean
find_stack (CustomUse *use, SandPiece *piece, SandPiece *other, SandDatum *datum)
{
  g_autoptr (GPtrArray) stack = NULL;
  SandCell cell;

  if (!sand_get_cell (piece, &cell))
    return FALSE;

  stack = custom_dup_stack (piece, cell);
  for (guint i = 0; i < stack->len; i++)
    use->context.audience &= sand_get_audience (stack->pdata[i]);
  return give (datum, stack->len);
}

static gboolean
find_can_retreat (CustomUse *use, SandPiece *piece, SandPiece *other, SandDatum *datum)
{
  return custom_is_on_grid (piece) && give (datum, custom_count_retreat (piece, other, 1));
}

static gboolean
find_retreat_room (CustomUse *use, SandPiece *piece, SandPiece *other, SandDatum *datum)
{
  return custom_is_on_grid (piece) && give (datum, custom_count_retreat (piece, other, LONGEST_RETREAT));
}

static gboolean
find_across_river (CustomUse *use, SandPiece *piece, SandPiece *other, SandDatum *datum)
{
  SandCell from, to;

  return sand_get_cell (piece, &from) && sand_get_cell (other, &to)
         && give (datum, sand_step_crosses_water (sand_game_get_board (use->context.game), from, to));
}

const CustomFact custom_grid_facts[] = {
  { "column", N_ ("Column"), SAND_VALUE_INTEGER, CUSTOM_ABOUT_PIECE, find_column, .is_asked = TRUE },
  { "row", N_ ("Row"), SAND_VALUE_INTEGER, CUSTOM_ABOUT_PIECE, find_row, .is_asked = TRUE },
  { "stack", N_ ("Pieces in the Stack"), SAND_VALUE_INTEGER, CUSTOM_ABOUT_PIECE, find_stack,
    .is_asked = TRUE },
  { "in-zone", N_ ("In an Enemy’s Zone"), SAND_VALUE_BOOLEAN, CUSTOM_ABOUT_PIECE, find_in_zone, TRUE,
    .initial = "false" },
  { "can-retreat", N_ ("Can Retreat"), SAND_VALUE_BOOLEAN, CUSTOM_ABOUT_PAIR, find_can_retreat, TRUE,
    .initial = "true" },
  { "retreat-room", N_ ("Room to Retreat"), SAND_VALUE_INTEGER, CUSTOM_ABOUT_PAIR, find_retreat_room,
    .is_asked = TRUE },
  { "across-river", N_ ("Across a River"), SAND_VALUE_BOOLEAN, CUSTOM_ABOUT_BOTH, find_across_river, TRUE,
    .initial = "false" },
  {},
};

void
custom_read_blocked (CustomReader *reader, CustomPart part, CustomEffect *effect)
{
  const char *word = custom_has (part, FIELD_IF_BLOCKED) ? custom_text (part.value, FIELD_IF_BLOCKED) : NULL;
  g_autofree char *name = word != NULL ? sand_word_normalize (word) : NULL;

  if (name == NULL || g_str_equal (name, "destroy"))
    return;

  effect->place.value = custom_lookup_value (reader->rules, name);
  if (effect->place.value == NULL || !sand_property_is_number (&effect->place.value->property)
      || custom_has (effect->place.value->part, FIELD_IS))
    custom_report (reader, part, FIELD_IF_BLOCKED,
                   _ ("“if-blocked” takes “destroy”, or a track or a number to lose, and not “%s”."), word);
}

void
custom_retreat (SandResolution *r, const CustomEffect *effect, SandPiece *unit, SandPiece *enemy, int cells)
{
  const CustomValue *value = effect->place.value;
  int short_by = custom_is_in_play (unit) ? custom_push (r, unit, enemy, cells) : 0;

  if (short_by == 0 || custom_text (effect->declared, FIELD_IF_BLOCKED) == NULL)
    return;

  if (value == NULL)
    custom_destroy (r, unit);
  else if (sand_find_property (unit, &value->key) != NULL)
    sand_change_by (r, SAND_ENTITY (unit), sand_find_property (unit, &value->key), -short_by);
}

static void
read_advance (CustomReader *reader, CustomPart part, CustomEffect *effect)
{
  effect->place.owner = custom_read_who (reader, part, FIELD_ADVANCE, CUSTOM_OF_NOBODY);
  custom_check_owner (reader, CUSTOM_OF_TARGET, custom_locate (part, FIELD_ADVANCE));
}

/* Into the cell where the other stood when the step began. */
static void
advance (CustomUse *use, const CustomEffect *effect, int times)
{
  SandPiece *other = effect->place.owner == CUSTOM_OF_TARGET ? use->piece : use->target;
  SandEntity *unit;

  for (guint i = 0; other != NULL && (unit = custom_get_nth_owner (use, effect->place.owner, i)) != NULL; i++)
    {
      SandValue *was = sand_get_earlier (use->r, other, KEY_AT);

      if (!sand_is_unit (unit) || !custom_is_in_play (SAND_PIECE (unit)))
        continue;

      if (custom_is_on_grid (SAND_PIECE (unit)) && was != NULL)
        custom_advance (use->r, SAND_PIECE (unit),
                        sand_find_cell (unit, sand_value_get_position (was, use->context.game)));
      else
        sand_announce (use->r, NULL, N_ ("{piece} may take the ground that {enemy} held"), unit, other);
    }
}

const CustomEffectType custom_grid_effects[] = {
  { "advance", "", read_advance, advance },
  {},
};
