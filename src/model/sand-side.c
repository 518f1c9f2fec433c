/* One of the sides in a game.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-model-private.h"

struct _SandSide
{
  SandEntity parent_instance;

  guint index;
};

G_DEFINE_FINAL_TYPE (SandSide, sand_side, SAND_TYPE_ENTITY)

static void
sand_side_class_init (SandSideClass *klass)
{
}

static void
sand_side_init (SandSide *self)
{
}

void
sand_side_set_index (SandSide *self, guint index)
{
  self->index = index;
}

guint
sand_side_get_index (SandSide *self)
{
  g_return_val_if_fail (SAND_IS_SIDE (self), 0);

  return self->index;
}

SandAudience
sand_side_get_audience (SandSide *self)
{
  g_return_val_if_fail (SAND_IS_SIDE (self), SAND_UMPIRE_ONLY);

  return (SandAudience) 1 << self->index;
}

SandAudience
sand_sides_get_audience (SandGame *game, const SandValue *sides)
{
  SandAudience audience = SAND_UMPIRE_ONLY;

  for (guint i = 0; i < sand_value_get_length (sides); i++)
    {
      SandSide *side = sand_game_lookup_side (game, sand_value_get_text (sand_value_get_item (sides, i)));

      if (side != NULL)
        audience |= sand_side_get_audience (side);
    }

  return audience;
}

const char *
sand_side_get_colour (SandSide *self)
{
  g_return_val_if_fail (SAND_IS_SIDE (self), NULL);

  /* They differ in lightness as well as in hue. */
  static const char *const palette[] = { "#c01c28", "#1c71d8", "#e5a50a", "#3d3846",
                                         "#99c1f1", "#57e389", "#9a9996", "#f6f5f4" };
  const char *colour = sand_get_text (self, KEY_COLOUR);

  return colour != NULL ? colour : palette[self->index % G_N_ELEMENTS (palette)];
}
