/* A piece's state as words and tick boxes, worked out from the properties of its kind.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-paper-private.h"

#define MOST_BOXES 60
#define LONGEST_TALLY 10
#define LONGEST_UNBROKEN 30
/* In points. */
#define BOX_PITCH 9.5
#define BOX_SIZE 7.5
#define GROUP_GAP 3

gboolean
sand_view_leaves_blank (SandView *view, SandAnyEntity entity, const char *name)
{
  return sand_is_left_to_roll (entity, name) && sand_view_reveals (view, entity, sand_key_named (name));
}

char *
sand_view_describe_on_paper (SandView *view, SandPiece *piece)
{
  const SandKind *kind = sand_get_kind (piece);

  for (guint slot = 0; slot < sand_kind_get_n_properties (kind); slot++)
    if (sand_view_leaves_blank (view, piece, sand_kind_get_property (kind, slot)->name))
      return g_strdup (_ (sand_kind_get_info (kind)->label));
  return sand_view_describe (view, piece);
}

char *
sand_view_display (SandView *view, SandAnyEntity entity, const char *name)
{
  g_autoptr (SandValue) value = sand_view_dup (view, entity, sand_key_named (name));
  g_autofree char *text = NULL;

  if (sand_view_leaves_blank (view, entity, name))
    return g_strdup (SAND_BLANK);
  if (value == NULL
      || (sand_value_get_value_type (value) == SAND_VALUE_LIST && sand_value_get_length (value) == 0))
    return NULL;
  text = sand_property_display (sand_find_property (entity, sand_key_named (name)), value,
                                sand_view_get_game (view));
  return *g_strstrip (text) != '\0' ? g_steal_pointer (&text) : NULL;
}

SandSide *
sand_view_get_side (SandView *view, SandPiece *piece)
{
  return piece != NULL && sand_view_reveals (view, piece, KEY_SIDE) ? sand_piece_get_side (piece) : NULL;
}

/* What a number started at, if its kind keeps that as "full-NAME" or "starting-NAME"; otherwise 0. */
static int
find_full (SandView *view, SandPiece *piece, const char *name)
{
  g_autofree char *full = g_strconcat ("full-", name, NULL);
  g_autofree char *starting = g_strconcat ("starting-", name, NULL);

  return sand_view_get_int (view, piece,
                            sand_find_property (piece, sand_key_named (full)) != NULL
                              ? sand_key_named (full)
                              : sand_key_named (starting));
}

/* Harm that mounts up, or any small number that starts at nothing. */
static gboolean
is_tally (const SandProperty *property)
{
  if (property->flags & SAND_MINOR)
    return FALSE;
  return sand_words_include ("disorder wounds", property->name)
         || (property->min == 0 && property->max > 1 && property->max <= LONGEST_TALLY
             && g_strcmp0 (property->initial, "0") == 0);
}

GArray *
sand_view_dup_boxes (SandView *view, SandPiece *piece)
{
  const SandKind *kind = sand_get_kind (piece);
  GArray *all = g_array_new (FALSE, FALSE, sizeof (SandBoxes));
  SandLook look = sand_view_get_look (view, piece);
  SandBoxes strength = { NULL, _ ("Strength"), look.strength, look.full_strength, FALSE };

  for (guint slot = 0; slot < sand_kind_get_n_properties (kind); slot++)
    {
      const SandProperty *property = sand_kind_get_property (kind, slot);
      SandBoxes boxes = { .name = property->name, .label = _ (property->label) };

      if (property->type != SAND_VALUE_INTEGER || (property->flags & SAND_INTERNAL)
          || !sand_view_reveals (view, piece, sand_key_named (property->name))
          || sand_is_left_to_roll (piece, property->name))
        continue;
      boxes.value = sand_view_get_int (view, piece, sand_key_named (property->name));
      boxes.full = find_full (view, piece, property->name);
      boxes.tally = boxes.full == 0 && is_tally (property);
      if (boxes.tally)
        boxes.full = (int) MIN (sand_property_get_max (property), LONGEST_TALLY);
      if (boxes.full > 1)
        g_array_append_val (all, boxes);
    }
  if (all->len == 0 && look.full_strength > 1)
    g_array_append_val (all, strength);
  return all;
}

static void
draw_box (cairo_t *cr, SandPoint at, gboolean struck)
{
  if (struck)
    {
      cairo_rectangle (cr, at.x, at.y, BOX_SIZE, BOX_SIZE);
      sand_fill (cr, 0xcccccc, 1);
      sand_trace_line (cr, at.x, at.y, at.x + BOX_SIZE, at.y + BOX_SIZE);
      sand_trace_line (cr, at.x, at.y + BOX_SIZE, at.x + BOX_SIZE, at.y);
    }
  cairo_rectangle (cr, at.x, at.y, BOX_SIZE, BOX_SIZE);
  sand_stroke (cr, SAND_BLACK, 1, 0.6);
}

/* In fives, under a caption. A number too large for boxes gets a line to write on. */
static double
draw_row (cairo_t *cr, const SandBoxes *boxes, SandPoint at, double width)
{
  g_autofree char *caption =
    boxes->tally ? sand_format (N_ ("{label}: {value}"), boxes->label, boxes->value)
                 : sand_format (N_ ("{label}: {value} of {full}"), boxes->label, boxes->value, boxes->full);
  g_autoptr (SandWrappedText) text = sand_wrapped_text_new (caption, SAND_FONT_PLAIN, 7.5, width);
  int across = 5 * MAX ((int) ((width + GROUP_GAP) / (5 * BOX_PITCH + GROUP_GAP)), 1);
  int count = MAX (boxes->full, boxes->value) <= MOST_BOXES ? MAX (boxes->full, boxes->value) : 0;
  double top = at.y + text->height;

  if (cr != NULL)
    {
      sand_set_colour (cr, SAND_BLACK, 1);
      sand_wrapped_text_draw (text, cr, at, 0);
      for (int i = 0; i < count; i++)
        {
          div_t place = div (i, across), group = div (place.rem, 5);

          draw_box (cr,
                    (SandPoint){ at.x + 0.5 + place.rem * BOX_PITCH + group.quot * GROUP_GAP,
                                 top + place.quot * BOX_PITCH },
                    (i < boxes->value) == boxes->tally);
        }
      if (count == 0)
        sand_trace_line (cr, at.x, top + BOX_SIZE, at.x + width, top + BOX_SIZE);
      sand_stroke (cr, SAND_BLACK, 1, 0.4);
    }
  return top + MAX (ceil ((double) count / across), 1) * BOX_PITCH;
}

double
sand_boxes_draw (cairo_t *cr, GArray *boxes, SandPoint at, double width)
{
  for (guint i = 0; i < boxes->len; i++)
    at.y = draw_row (cr, &g_array_index (boxes, SandBoxes, i), at, width);
  return at.y;
}

static gboolean
is_everyday (const SandProperty *property, GArray *boxes)
{
  for (guint i = 0; boxes != NULL && i < boxes->len; i++)
    if (g_strcmp0 (g_array_index (boxes, SandBoxes, i).name, property->name) == 0)
      return FALSE;
  return !(property->flags & (SAND_INTERNAL | SAND_MINOR | SAND_PROSE))
         && !sand_words_include ("follow-map status traits", property->name);
}

/* No line breaks within a short fact. */
static void
append_fact (GString *facts, const char *separator, const char *fact)
{
  g_autoptr (GString) words = g_string_new (fact);

  if (words->len <= LONGEST_UNBROKEN)
    g_string_replace (words, " ", "\u00a0", 0);
  g_string_append_printf (facts, "%s%s", facts->len > 0 ? separator : "", words->str);
}

char *
sand_view_dup_facts (SandView *view, SandAnyEntity entity, GArray *boxes, const char *separator)
{
  const SandKind *kind = sand_get_kind (entity);
  GString *facts = g_string_new (NULL);

  for (guint slot = 0; slot < sand_kind_get_n_properties (kind); slot++)
    {
      const SandProperty *property = sand_kind_get_property (kind, slot);
      gboolean flag = property->type == SAND_VALUE_BOOLEAN && !sand_is_left_to_roll (entity, property->name);
      g_autofree char *value =
        is_everyday (property, boxes) ? sand_view_display (view, entity, property->name) : NULL;
      g_autofree char *fact = NULL;

      if (value == NULL || (flag && !sand_get_boolean (entity, sand_key_named (property->name))))
        continue;
      fact = flag ? g_strdup (_ (property->label))
                  : sand_format (N_ ("{label}: {value}"), sand_term (property->label), value);
      append_fact (facts, separator, fact);
    }
  return g_string_free (facts, FALSE);
}
