/* How those in the city appear on the map and in the panels.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-delhi-private.h"

static void
look_at_status (SandView *view, SandPiece *piece, SandLook *look)
{
  if (delhi_is_in_play (piece))
    return;

  look->condition = SAND_CONDITION_GONE;
  look->safe = sand_get_choice (piece, KEY_STATUS) == DELHI_STATUS_ESCAPED;
  look->forgotten = sand_is_kind (piece, KIND_MOB);
  look->state = sand_is_kind (piece, KIND_ITEM) && sand_get_choice (piece, KEY_STATUS) == DELHI_STATUS_OUT
                  ? N_ ("Gone")
                  : sand_get_term (piece, KEY_STATUS)->label;
}

void
delhi_look_at_officer (SandView *view, SandPiece *officer, SandLook *look)
{
  int wounds = sand_get_int (officer, KEY_WOUNDS);

  look->colour = sand_get_text (officer, KEY_COLOUR);
  look->full_strength = delhi_officer_figure (officer, COLUMN_OUT_AT);
  look->strength = MAX (0, look->full_strength - wounds);
  look->acted = sand_get_int (officer, KEY_ACTION_POINTS) == 0;
  if (wounds >= delhi_officer_figure (officer, COLUMN_HAMPERED_AT))
    {
      look->condition = SAND_CONDITION_TROUBLED;
      look->state = N_ ("Badly hurt");
    }
  look_at_status (view, officer, look);
}

void
delhi_look_at_townsperson (SandView *view, SandPiece *person, SandLook *look)
{
  static const SandSymbol symbols[] = { SAND_SYMBOL_CIVILIAN, SAND_SYMBOL_SWORDSMAN, SAND_SYMBOL_GUNMAN };

  look->symbol = symbols[sand_get_choice (person, KEY_ARMS)];
  look_at_status (view, person, look);
}

/* The umpire's map shows a counter face down too, as the table does; its size is in the inspector. */
void
delhi_look_at_mob (SandView *view, SandPiece *mob, SandLook *look)
{
  if (delhi_is_blind (mob))
    look->symbol = SAND_SYMBOL_BLIND;
  else
    {
      look->symbol = sand_get_boolean (mob, KEY_MUTINEERS) ? SAND_SYMBOL_GUNMAN : SAND_SYMBOL_CROWD;
      look->strength = sand_get_int (mob, KEY_FIGURES);
    }
  look_at_status (view, mob, look);
}

void
delhi_look_at_item (SandView *view, SandPiece *item, SandLook *look)
{
  look_at_status (view, item, look);
  if (sand_get_choice (item, KEY_USE) == DELHI_USE_POWDER && !delhi_is_in_play (item))
    *look =
      (SandLook){ .symbol = SAND_SYMBOL_RUIN, .condition = SAND_CONDITION_WRECKED, .state = N_ ("Blown up") };
}

/* Only the way out has its sign. */
void
delhi_look_at_gate (SandView *view, SandPiece *gate, SandLook *look)
{
  if (sand_get_choice (gate, KEY_PURPOSE) == DELHI_GATE_ENTRY)
    look->symbol = SAND_SYMBOL_ROOM;
}

char *
delhi_describe_officer (SandView *view, SandPiece *officer)
{
  return sand_format (N_ ("Officer · {firearm} · {weapon}"), sand_get_term (officer, KEY_FIREARM),
                      sand_get_term (officer, KEY_HAND_WEAPON));
}

char *
delhi_describe_townsperson (SandView *view, SandPiece *person)
{
  return sand_format (N_ ("{person} · {arms}"), sand_get_term (person, KEY_PERSON),
                      sand_get_term (person, KEY_ARMS));
}

char *
delhi_describe_mob (SandView *view, SandPiece *mob)
{
  int figures = sand_view_get_int (view, mob, KEY_FIGURES);

  if (!sand_view_reveals (view, mob, KEY_FIGURES))
    return g_strdup (_ ("A face-down counter"));
  if (delhi_is_blind (mob))
    return sand_format (NP_ ("Face down, hiding {n} figure", "Face down, hiding {n} figures"), figures);

  return sand_format (sand_get_boolean (mob, KEY_MUTINEERS)
                        ? NP_ ("{n} mutineer with a musket", "{n} mutineers with muskets")
                        : NP_ ("{n} rioter", "{n} rioters"),
                      figures);
}

char *
delhi_describe_gate (SandView *view, SandPiece *gate)
{
  return g_strdup (_ (sand_get_term (gate, KEY_PURPOSE)->label));
}
