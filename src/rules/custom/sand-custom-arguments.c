/* The facts that a test, a table or a deck asks for.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-private.h"

#define MOST_FIXED_ARGUMENTS 8

static gboolean
can_do (SandRequest *request, SandPiece *piece)
{
  CustomUse use = { sand_get_game (piece), NULL, (const CustomProcedure *) sand_request_get_action (request),
                    .piece = piece };

  return sand_is_in_play (piece) && (!sand_is_vehicle (piece) || custom_count_guns (&use) > 0);
}

static gboolean
is_target (SandRequest *request, SandPiece *candidate)
{
  CustomUse use = custom_use (request);

  use.target = candidate;
  if (!sand_is_in_play (candidate) || !custom_is_fair_target (&use) || !custom_is_known (&use))
    return FALSE;

  return use.piece == NULL || custom_use_text (&use, FIELD_RANGE) == NULL
         || custom_may_be_within (use.piece, candidate,
                                  custom_read_amount (&use, custom_use_text (&use, FIELD_RANGE), FALSE));
}

static SandValue *
supply_side (SandRequest *request)
{
  return sand_dup (sand_request_get_game (request), KEY_ACTIVE_SIDE);
}

static SandValue *
supply_modifier (SandRequest *request)
{
  const SandArgument *sought = sand_request_get_sought (request);
  CustomUse use = custom_use (request);

  return sand_value_new_boolean (custom_holds (
    &use,
    custom_text (custom_find (use.procedure->declared, FIELD_MODIFIERS, sought->property.name), FIELD_WHEN)));
}

static SandReach
find_reach (SandRequest *request)
{
  CustomUse use = custom_use (request);
  double range =
    use.piece != NULL ? custom_read_amount (&use, custom_use_text (&use, FIELD_RANGE), FALSE) : 0;

  return (SandReach){ .short_range = range / 2, .long_range = range };
}

static SandArgument *
add_aiming (CustomRules *self, const CustomProcedure *procedure, SandArgument *next)
{
  *next++ = (SandArgument){ { "target", N_ ("Target"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
                              .kinds = custom_join_kinds (
                                self, custom_kinds (self, NULL, NULL),
                                SAND_KINDS (KIND_TRAIN, KIND_WAGON, KIND_BOAT, KIND_BUILDING)) },
                            .suits = is_target,
                            .recall = SAND_RECALL_OF_PIECE };
  if (custom_text (procedure->declared, FIELD_RANGE) != NULL)
    {
      *next = (SandArgument) SAND_RANGE_ARGUMENT (0);
      next->reach = find_reach;
      next++->supply = custom_supply_range;
      *next = (SandArgument) SAND_SIGHT_ARGUMENT;
      next++->supply = custom_supply_sight;
    }
  if (custom_get_breach (procedure) > 0)
    *next++ = (SandArgument) SAND_AIM_ARGUMENT;
  /* A modifier may have had either name first. */
  if (procedure->sort == CUSTOM_TEST && custom_find (procedure->declared, FIELD_MODIFIERS, "hits") == NULL)
    *next++ = (SandArgument) SAND_HITS_ARGUMENT;
  if (procedure->kinds != NULL && custom_find (procedure->declared, FIELD_MODIFIERS, "reveal") == NULL)
    *next++ = (SandArgument) SAND_REVEAL_ARGUMENT;

  return next;
}

static gboolean
is_about_cover (const SandValue *modifier)
{
  const char *when = custom_text (modifier, FIELD_WHEN);
  int situation = when != NULL ? sand_choices_find (custom_situations, when) : -1;

  return situation >= 0 && g_str_has_suffix (custom_situations[situation].name, "cover");
}

const SandArgument *
custom_new_arguments (CustomRules *self, const CustomProcedure *procedure)
{
  guint n_modifiers =
    procedure->sort != CUSTOM_DECK ? custom_count (procedure->declared, FIELD_MODIFIERS) : 0;
  SandArgument *arguments = custom_keep (self, g_new0 (SandArgument, MOST_FIXED_ARGUMENTS + n_modifiers + 1)),
               *next = arguments;
  gboolean aimed = custom_text (procedure->declared, FIELD_TARGET) != NULL;

  if (procedure->kinds != NULL)
    *next++ =
      (SandArgument){ { "piece", N_ ("Piece"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
                        .kinds = aimed ? custom_join_kinds (self, procedure->kinds,
                                                            SAND_KINDS (KIND_TRAIN, KIND_WAGON, KIND_BOAT))
                                       : procedure->kinds },
                      .suits = can_do };
  else
    *next++ = (SandArgument){ { "side", N_ ("Side"), .type = SAND_VALUE_SIDE }, .supply = supply_side };
  if (aimed)
    next = add_aiming (self, procedure, next);
  if (procedure->kinds != NULL && custom_find (procedure->declared, FIELD_MODIFIERS, "together") == NULL)
    *next++ = (SandArgument) SAND_TOGETHER_ARGUMENT;

  for (guint i = 0; i < n_modifiers; i++)
    {
      SandValue *modifier = custom_item (procedure->declared, FIELD_MODIFIERS, i);

      *next++ = (SandArgument){ { custom_id (self, modifier), custom_label (self, modifier),
                                  .type = SAND_VALUE_BOOLEAN, .initial = "false" },
                                .supply = custom_text (modifier, FIELD_WHEN) != NULL ? supply_modifier : NULL,
                                .recall = aimed && is_about_cover (modifier) ? SAND_RECALL_OF_TARGET
                                                                             : SAND_RECALL_NOTHING };
    }

  return arguments;
}
