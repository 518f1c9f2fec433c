/* Parts of a unit that leave it and rejoin it, and leaders who join one.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-detachments.h"

#include "sand-card-activation.h"
#include "sand-movement.h"
#include "sand-table-facts.h"

SandPiece *
sand_detach (SandResolution *r, SandPiece *unit, int figures)
{
  g_autofree char *stem = g_strconcat (sand_get_id (unit), "-detachment", NULL);
  g_autofree char *name = sand_format (N_ ("{unit} Detachment"), unit);
  SandPiece *part = sand_copy_piece (r, unit, stem);

  sand_set_text (r, part, KEY_NAME, name);
  sand_set_reference (r, part, KEY_DETACHED_FROM, unit);
  if (sand_is_set (part, KEY_ACTIVATED))
    {
      sand_unset (r, part, KEY_ACTIVATED);
      sand_mark_activated (r, part);
    }

  sand_get_troops (unit)->divide (r, unit, part, figures);

  return part;
}

void
sand_require_joining (SandResolution *r, SandPiece *leader, SandPiece *unit, const char *citation)
{
  sand_require_in_play (r, unit);
  if (sand_get_shelter (leader) == NULL || sand_get_shelter (unit) == NULL
      || sand_get_actor (sand_get_shelter (leader)) != sand_get_actor (sand_get_shelter (unit)))
    sand_require_afoot (r, leader);
  sand_require (r, !sand_are_enemies (leader, unit), citation,
                N_ ("That would be joining the enemy, {unit}."), unit);
  sand_require (r, sand_may_be_within (leader, unit, SAND_ARMS_LENGTH), citation,
                N_ ("{piece} must be within {distance} of {unit}."), leader, sand_inches (SAND_ARMS_LENGTH),
                unit);
}

gboolean
sand_suits_joining (SandRequest *request, SandPiece *candidate)
{
  SandPiece *leader = sand_request_get_piece (request, ARG_PIECE);

  return leader != NULL && sand_is_in_play (candidate) && !sand_are_enemies (leader, candidate)
         && sand_get_actor (leader) != candidate && sand_may_be_within (leader, candidate, SAND_ARMS_LENGTH);
}

static void
rejoin (SandResolution *r)
{
  SandPiece *part = sand_argument_piece (r, ARG_PIECE);
  SandPiece *unit = sand_has (part, KEY_DETACHED_FROM) ? sand_get_piece (part, KEY_DETACHED_FROM) : NULL;
  g_autoptr (GPtrArray) companions = sand_piece_dup_referrers (part, KEY_WITH);
  g_autoptr (GPtrArray) offshoots = sand_piece_dup_referrers (part, KEY_DETACHED_FROM);

  if (unit == NULL || unit == part || sand_get_kind (unit) != sand_get_kind (part))
    {
      sand_refuse (r, N_ ("{piece} is not a detachment."), part);
      return;
    }

  sand_require_in_play (r, part);
  sand_require_in_play (r, unit);
  sand_require (r,
                sand_get_shelter (part) == sand_get_shelter (unit)
                  && sand_may_be_within (part, unit, SAND_ARMS_LENGTH),
                NULL, N_ ("{piece} must be beside {unit} to rejoin it."), part, unit);
  sand_headline (r, N_ ("{piece} rejoined {unit}"), part, unit);

  for (guint i = 0; i < companions->len; i++)
    sand_set_reference (r, g_ptr_array_index (companions, i), KEY_WITH, unit);
  for (guint i = 0; i < offshoots->len; i++)
    sand_set_reference (r, g_ptr_array_index (offshoots, i), KEY_DETACHED_FROM, unit);

  /* Or the detachment's figures would act twice on one card. */
  if (sand_is_set (part, KEY_ACTIVATED))
    sand_mark_activated (r, unit);

  sand_get_troops (unit)->unite (r, unit, part);
  sand_remove_piece (r, part);
}

static gboolean
is_detachment (SandRequest *request, SandPiece *candidate)
{
  return sand_has (candidate, KEY_DETACHED_FROM) && sand_is_in_play (candidate);
}

static const SandArgument rejoin_arguments[] = {
  { { "piece", N_ ("Detachment"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED },
    .suits = is_detachment },
  {},
};

/* Between games, a detachment goes back to its unit. */
static void
carry_over (SandResolution *r, SandPiece *part, SandPiece *veteran)
{
  SandPiece *unit =
    sand_has (veteran, KEY_DETACHED_FROM)
      ? sand_game_lookup_piece (sand_get_game (part), sand_get_reference_id (veteran, KEY_DETACHED_FROM))
      : NULL;

  if (unit == NULL || unit == part || sand_get_kind (unit) != sand_get_kind (part))
    return;

  sand_get_troops (unit)->unite (r, unit, part);
  sand_remove_piece (r, part);
}

static const SandAction rejoin_action = { "rejoin", N_ ("Rejoin"), N_ ("Return a detachment to its unit."),
                                          .arguments = rejoin_arguments, .run = rejoin };

void
sand_add_detachments (SandRules *rules)
{
  static const SandChapter chapter = { .carry_over = carry_over };

  sand_rules_add_action (rules, &rejoin_action);
  sand_rules_add_chapter (rules, &chapter);
}
