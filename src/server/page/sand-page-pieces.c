/* The pieces on a page.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-emblem.h"
#include "sand-page-private.h"

#include "sand-numbers.h"
#include "sand-recall.h"
#include "sand-standing.h"

static const char *const conditions[] = { [SAND_CONDITION_TROUBLED] = "troubled",
                                          [SAND_CONDITION_WRECKED] = "wrecked",
                                          [SAND_CONDITION_GONE] = "gone" };

static const char *
get_formation (SandPiece *piece)
{
  return sand_has (piece, KEY_GROUP) ? sand_get_text (piece, KEY_GROUP) : NULL;
}

/* Of all that the map or a list shows of it. It is never 0. */
static guint
hash_look (SandView *view, SandPiece *piece)
{
  SandLook look = sand_view_get_look (view, piece);
  SandBox box;
  gboolean is_placed = sand_piece_get_box (piece, &box);
  const SandSeat *seat = sand_piece_get_seat (piece);
  const double numbers[] = { is_placed ? box.centre.x : -1,
                             is_placed ? box.centre.y : -1,
                             is_placed ? box.facing : 0,
                             box.width,
                             box.depth,
                             look.symbol,
                             look.condition,
                             look.strength,
                             look.full_strength,
                             look.markers,
                             look.pending,
                             look.move,
                             look.acted,
                             look.hidden,
                             look.veiled };
  guint hash = g_str_hash (sand_get_id (piece)) ^ g_str_hash (sand_get_name (piece)) * 31
               ^ g_str_hash (look.state != NULL ? look.state : "") * 961
               ^ g_str_hash (seat != NULL ? seat->id : "") * 29791;

  for (gsize i = 0; i < sizeof numbers; i++)
    hash = (hash ^ ((const guchar *) numbers)[i]) * 16777619;
  return hash | 1;
}

SandNode *
sand_page_describe_card (const char *label, SandCard card)
{
  SandNode *node = sand_node_new_mapping ();

  sand_put_text (node, "label", label);
  sand_put_text (node, "code", sand_card_get_code (card));
  sand_put_new_text (node, "name", sand_card_dup_name (card));
  return node;
}

static void
put_cards (SandNode *node, SandView *view, SandPiece *piece)
{
  const SandKind *kind = sand_get_kind (piece);
  SandNode *cards = NULL;

  for (guint slot = 0; slot < sand_kind_get_n_properties (kind); slot++)
    {
      const SandProperty *property = sand_kind_get_property (kind, slot);
      g_autoptr (SandValue) card = property->type == SAND_VALUE_CARD
                                     ? sand_view_dup (view, piece, sand_key_named (property->name))
                                     : NULL;

      if (card == NULL)
        continue;

      cards = cards != NULL ? cards : sand_put_list (node, "cards");
      sand_node_append (
        cards, sand_page_describe_card (_ (property->label), sand_card_parse (sand_value_get_text (card))));
    }
}

/* FALSE if the piece has not aimed @action at anything that it still could. */
static gboolean
put_again (SandNode *node, SandView *view, const SandAction *action, SandPiece *piece)
{
  g_autoptr (SandRequest) request = sand_request_new (sand_view_get_game (view), action);
  SandPiece *target;
  SandNode *again;

  sand_request_set_asker (request, view);
  sand_request_set_piece (request, ARG_PIECE, piece);
  target = sand_request_recall_target (request);
  if (target == NULL)
    return FALSE;

  again = sand_put_mapping (node, "again");
  sand_put_text (again, "action", action->name);
  sand_put_text (again, "target", sand_get_id (target));
  return TRUE;
}

static void
put_offers (SandNode *node, SandPage *self, SandPiece *piece)
{
  GPtrArray *actions = sand_rules_get_actions (sand_game_get_rules (sand_get_game (piece)));
  SandNode *timely = sand_put_list (node, "actions"), *untimely = sand_put_list (node, "untimely");
  const SandAction *due = sand_prompt_get_expected (self->prompt, piece);
  gboolean has_again = FALSE;

  for (guint i = 0; i < actions->len; i++)
    {
      const SandAction *action = actions->pdata[i];

      if ((action->flags & SAND_ACTION_UMPIRE) || !sand_action_suits (action, piece)
          || !sand_view_may_take (self->view, action, piece))
        continue;

      if (!sand_view_offers (self->view, action, piece))
        sand_node_append (untimely, sand_node_new_text (action->name));
      else
        {
          sand_node_append (timely, sand_node_new_text (action->name));
          has_again = has_again || put_again (node, self->view, action, piece);
          if (action == due)
            sand_put_text (node, "due", action->name);
        }
    }
}

static SandNode *
describe (SandPage *self, SandPiece *piece, gboolean is_own)
{
  g_auto (SandStanding) standing = sand_view_read_standing (self->view, piece);
  const SandSeat *seat = sand_piece_get_seat (piece);
  SandNode *node = sand_node_new_mapping ();
  SandBox box;

  sand_put_text (node, "name", sand_get_name (piece));
  if (sand_piece_get_number (piece) > 0)
    sand_put_number (node, "number", sand_piece_get_number (piece));
  sand_put_text (node, "side", seat != NULL ? sand_get_id (seat->side) : NULL);
  sand_put_text (node, "seat", seat != NULL ? seat->id : NULL);
  sand_put_text (node, "colour", standing.look.colour);
  sand_put_text (node, "group", get_formation (piece));
  if (sand_piece_get_box (piece, &box))
    sand_put_point (node, "at", box.centre);
  sand_put_text (node, "strength", standing.strength);
  sand_put_text (node, "markers", standing.markers);
  sand_put_text (node, "status", standing.status);
  sand_put_text (node, "move", standing.move);
  sand_put_text (node, "condition", conditions[standing.look.condition]);
  sand_put_flag (node, "acted", standing.look.acted);

  if (is_own)
    {
      sand_put_flag (node, "yours", TRUE);
      sand_put_new_text (node, "description", sand_view_describe (self->view, piece));
      put_cards (node, self->view, piece);
      put_offers (node, self, piece);
    }

  return node;
}

void
sand_page_update_piece (SandPage *self, SandPiece *piece, gboolean touched)
{
  const char *id = sand_get_id (piece);
  guint look = hash_look (self->view, piece), old = GPOINTER_TO_UINT (g_hash_table_lookup (self->looks, id));
  gboolean is_own = sand_piece_get_side (piece) != NULL && sand_view_commands (self->view, piece);

  if (look != old)
    {
      g_hash_table_insert (self->looks, g_strdup (id), GUINT_TO_POINTER (look));
      self->map_version += look - old;
    }
  if (look != old || touched || is_own)
    sand_page_parts_set_entry (self->parts, "pieces", id, describe (self, piece, is_own));
}

static gboolean
forget_if_absent (gpointer id, gpointer look, gpointer data)
{
  SandPage *self = data;

  if (sand_view_lookup_piece (self->view, id) != NULL)
    return FALSE;

  self->map_version -= GPOINTER_TO_UINT (look);
  sand_page_parts_set_entry (self->parts, "pieces", id, NULL);
  return TRUE;
}

void
sand_page_forget_absent_pieces (SandPage *self)
{
  g_hash_table_foreach_remove (self->looks, forget_if_absent, self);
}

void
sand_page_append_fact (SandNode *facts, SandView *view, const SandProperty *property, const SandValue *value)
{
  SandNode *fact;

  if (value == NULL || (property->flags & SAND_INTERNAL)
      || sand_words_include ("name number size facing colour area", property->name)
      || (property->type == SAND_VALUE_BOOLEAN && !sand_value_get_boolean (value))
      || (property->type == SAND_VALUE_LIST && sand_value_get_length (value) == 0))
    return;

  fact = sand_append_mapping (facts);
  sand_put_text (fact, "label", _ (property->label));
  sand_put_new_text (fact, "value", sand_property_display (property, value, sand_view_get_game (view)));
}

static void
put_facts (SandNode *node, SandView *view, SandPiece *piece)
{
  const SandKind *kind = sand_get_kind (piece);
  SandNode *facts = sand_put_list (node, "facts");

  for (guint slot = 0; slot < sand_kind_get_n_properties (kind); slot++)
    {
      const SandProperty *property = sand_kind_get_property (kind, slot);
      g_autoptr (SandValue) value = sand_view_dup (view, piece, sand_key_named (property->name));

      sand_page_append_fact (facts, view, property, value);
    }
}

static cairo_status_t
append_bytes (void *array, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (array, data, length);
  return CAIRO_STATUS_SUCCESS;
}

/* In base64. A phone is sent pixels, and never the author's own file. */
static char *
dup_png (cairo_surface_t *picture)
{
  g_autoptr (GByteArray) png = g_byte_array_new ();

  cairo_surface_write_to_png_stream (picture, append_bytes, png);
  return g_base64_encode (png->data, png->len);
}

SandNode *
sand_page_describe_piece (SandView *view, const char *id)
{
  SandPiece *piece = id != NULL ? sand_view_find_piece (view, id) : NULL;
  g_autoptr (GArray) offers = piece != NULL ? sand_game_dup_offers (sand_view_get_game (view), piece) : NULL;
  SandNode *node, *objections;

  if (piece == NULL)
    return NULL;

  node = sand_node_new_mapping ();
  sand_put_text (node, "name", sand_get_name (piece));
  sand_put_new_text (node, "description", sand_view_describe (view, piece));
  if (sand_view_peek_picture (view, piece) != NULL)
    sand_put_new_text (node, "picture", dup_png (sand_view_peek_picture (view, piece)));
  put_facts (node, view, piece);

  objections = sand_put_mapping (node, "objections");
  for (guint i = 0; i < offers->len; i++)
    {
      const SandOffer *offer = &g_array_index (offers, SandOffer, i);

      if (sand_view_may_take (view, offer->action, piece))
        sand_put_text (objections, offer->action->name, offer->objection);
    }

  return node;
}
