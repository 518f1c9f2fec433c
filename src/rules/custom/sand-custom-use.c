/* Who a use of a procedure concerns, and what their values are.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-private.h"
#include "sand-paths.h"

static const char *
peek_id (SandRequest *request, SandAnyKey key)
{
  return sand_action_find_argument (sand_request_get_action (request), key) >= 0
           ? sand_value_get_text (sand_request_get (request, key))
           : NULL;
}

CustomUse
custom_use_for (SandGame *game, SandResolution *r, SandPiece *piece, SandPiece *target)
{
  return (CustomUse){
    { game, .audience = SAND_EVERYONE }, r, .piece = piece, .target = target, .witnesses = SAND_EVERYONE
  };
}

CustomUse
custom_use (SandRequest *request)
{
  const CustomProcedure *procedure = (const CustomProcedure *) sand_request_get_action (request);
  SandGame *game = sand_request_get_game (request);
  CustomUse use =
    custom_use_for (game, NULL, procedure->has_piece ? sand_request_get_piece (request, ARG_PIECE) : NULL,
                    procedure->has_target ? sand_request_get_piece (request, ARG_TARGET) : NULL);

  use.request = request;
  use.procedure = procedure;
  if (use.piece == NULL)
    use.side = sand_game_lookup_side (game, peek_id (request, ARG_SIDE));
  return use;
}

static SandPiece *
get_named (CustomUse *use, CustomOwner owner)
{
  return owner == CUSTOM_OF_TARGET ? use->target : custom_get_piece (use, owner);
}

void
custom_enter (CustomUse *self, CustomUse *caller, const CustomCall *call)
{
  *self = *caller;
  self->procedure = call->procedure;
  self->piece = custom_get_piece (caller, call->piece);
  self->target = get_named (caller, call->target);
  self->each = NULL;
  self->pieces = call->piece == CUSTOM_OF_PIECE || call->piece == CUSTOM_OF_PIECES ? caller->pieces : NULL;
  self->side = SAND_SIDE (custom_get_owner (caller, CUSTOM_OF_SIDE));
  self->slots = caller->slots != NULL ? caller->slots + caller->procedure->n_slots : NULL;
  self->caller = caller;
  self->call = call;
}

void
custom_leave (CustomUse *self)
{
  self->caller->context = self->context;
  self->caller->guessed = self->guessed;
}

gboolean
custom_is_in_play (SandPiece *piece)
{
  return sand_is_in_play (piece) && (!sand_is_unit (piece) || sand_count_figures (piece) > 0);
}

gboolean
custom_can_take_part (CustomUse *use, SandPiece *piece)
{
  return piece == use->lost || custom_is_in_play (piece);
}

SandPiece *
custom_get_piece (CustomUse *use, CustomOwner owner)
{
  switch (owner)
    {
    case CUSTOM_OF_PIECE:
    case CUSTOM_OF_PIECES:
      return use->piece;
    case CUSTOM_OF_TARGET:
      return use->target != NULL && sand_is_structure (use->target) ? sand_find_occupant (use->target)
                                                                    : use->target;
    case CUSTOM_OF_EACH:
      return use->each;
    default:
      return NULL;
    }
}

SandEntity *
custom_get_owner (CustomUse *use, CustomOwner owner)
{
  SandPiece *piece = custom_get_piece (use, owner == CUSTOM_OF_TARGET_SIDE ? CUSTOM_OF_TARGET : owner);

  switch (owner)
    {
    case CUSTOM_OF_SIDE:
      return (SandEntity *) (use->piece != NULL ? sand_piece_get_side (use->piece) : use->side);
    case CUSTOM_OF_TARGET_SIDE:
      return (SandEntity *) (piece != NULL ? sand_piece_get_side (piece) : NULL);
    case CUSTOM_OF_GAME:
      return (SandEntity *) use->context.game;
    default:
      return (SandEntity *) piece;
    }
}

SandEntity *
custom_get_nth_owner (CustomUse *use, CustomOwner owner, guint index)
{
  if (owner == CUSTOM_OF_PIECES && use->pieces != NULL)
    return index < use->pieces->len ? use->pieces->pdata[index] : NULL;

  return index == 0 ? custom_get_owner (use, owner) : NULL;
}

/* Makes the gun at or after @index that can do it the one in hand, and gives the index after that, or 0. */
static guint
take_gun (CustomUse *use, GArray *guns, guint index)
{
  GPtrArray *kinds = sand_schema_get_kinds (sand_game_get_schema (use->context.game));
  const CustomUse *root = use;

  while (root->caller != NULL && root->procedure->kinds == NULL)
    root = root->caller;

  for (; index < guns->len; index++)
    {
      const SandWeapon *gun = &g_array_index (guns, SandWeapon, index);

      use->gun_kind = kinds->pdata[gun->type];
      use->gun_crew = sand_is_unit (gun->crew) ? gun->crew : NULL;
      if (root->procedure == NULL || root->procedure->kinds == NULL
          || sand_kind_is_one_of (use->gun_kind, root->procedure->kinds))
        return index + 1;
    }

  use->gun_kind = NULL;
  return 0;
}

int
custom_sum_over_guns (CustomUse *use, const SandFormula *formula)
{
  g_autoptr (GArray) guns = sand_dup_weapons (use->piece);
  double sum = 0;

  for (guint next = 0; (next = take_gun (use, guns, next)) > 0;)
    sum += formula != NULL ? sand_formula_get_whole (formula, &use->context) : 1;

  return sand_round_down (sum);
}

guint
custom_count_guns (CustomUse *use)
{
  return custom_sum_over_guns (use, NULL);
}

static SandDatum
read_own (CustomUse *use, SandAnyEntity entity, const SandKey *key)
{
  const SandProperty *property = entity.base != NULL ? sand_find_property (entity, key) : NULL;

  if (property == NULL)
    return (SandDatum){};

  use->context.audience &= sand_get_property_audience (entity, property);
  return sand_datum_from_value (sand_get (entity, key));
}

/* A loaded gun has its own values, and one of the vehicle's own those of a fresh unit of its kind. Unless one
 * is in hand, the first speaks for all. */
static SandDatum
read_gun (CustomUse *use, SandPiece *vehicle, const SandKey *key)
{
  g_autoptr (GArray) guns = use->gun_kind == NULL ? sand_dup_weapons (vehicle) : NULL;
  SandDatum datum = {};
  int slot;

  if (guns != NULL && take_gun (use, guns, 0) == 0)
    return datum;

  slot = sand_kind_find_key (use->gun_kind, key);
  if (use->gun_crew != NULL)
    datum = read_own (use, use->gun_crew, key);
  else if (slot >= 0)
    datum = sand_datum_from_value (sand_kind_get_initial (use->gun_kind, slot));
  if (guns != NULL)
    use->gun_kind = NULL;

  return datum;
}

SandDatum
custom_read_value (CustomUse *use, CustomOwner owner, const SandKey *key)
{
  SandEntity *entity = custom_get_owner (use, owner);

  if (entity == NULL)
    return owner == CUSTOM_OF_PIECE && use->gun_kind != NULL ? read_gun (use, NULL, key) : (SandDatum){};
  if (owner >= CUSTOM_OF_SIDE || !sand_is_structure (entity))
    return read_own (use, entity, key);

  return sand_is_vehicle (entity) ? read_gun (use, SAND_PIECE (entity), key) : (SandDatum){};
}

void
custom_confide (CustomUse *use)
{
  sand_confide (use->r, use->context.audience & use->witnesses);
}

static gboolean
is_worth_showing (CustomUse *use, const SandFormula *formula)
{
  return formula != NULL && sand_keeps_working (use->r)
         && !(sand_formula_is_constant (formula) && formula->n_terms <= 2);
}

SandDatum
custom_work_out (CustomUse *use, const SandFormula *formula, const char *label)
{
  SandDatum datum = sand_formula_evaluate (formula, &use->context);

  if (is_worth_showing (use, formula))
    {
      g_autofree char *working = sand_formula_dup_working (formula, &use->context);

      custom_confide (use);
      sand_explain (use->r, NULL, N_ ("{label}: {working}"), sand_term (label), working);
    }

  return datum;
}

int
custom_work_out_whole (CustomUse *use, const SandFormula *formula, const char *label)
{
  double number = sand_formula_get_number (formula, &use->context);
  int whole = sand_round_down (number);
  gboolean rounded = sand_compare_numbers (number, whole) != 0;

  if (is_worth_showing (use, formula) || (rounded && sand_keeps_working (use->r)))
    {
      g_autofree char *working = sand_formula_dup_working (formula, &use->context);

      custom_confide (use);
      if (rounded)
        sand_explain (use->r, NULL, N_ ("{label}: {working}, rounded down to {whole}"), sand_term (label),
                      working, whole);
      else
        sand_explain (use->r, NULL, N_ ("{label}: {working}"), sand_term (label), working);
    }

  return whole;
}

void
custom_refuse_fault (CustomUse *use)
{
  g_autofree char *fault = sand_formula_dup_fault (&use->context);

  /* On a player's view it may only be the default of a secret that has no answer. */
  if (fault != NULL && !sand_game_is_redacted (use->context.game))
    sand_refuse (use->r, "{text}", fault);
}

static SandAudience
get_audience (SandPiece *piece)
{
  return piece != NULL ? sand_get_audience (piece) : SAND_EVERYONE;
}

/* An action's headline hides it with its piece. What happens by itself is part of another's step. */
SandAudience
custom_find_witnesses (CustomUse *use)
{
  SandAudience aware =
    use->request == NULL ? get_audience (use->piece) & get_audience (use->target) : SAND_EVERYONE;
  SandSide *side;

  if (use->procedure->secrecy == CUSTOM_SEEN_BY_EVERYONE)
    return aware;

  side = SAND_SIDE (custom_get_owner (use, CUSTOM_OF_SIDE));
  return use->procedure->secrecy == CUSTOM_SEEN_BY_OWNER && side != NULL
           ? aware & sand_side_get_audience (side)
           : SAND_UMPIRE_ONLY;
}
