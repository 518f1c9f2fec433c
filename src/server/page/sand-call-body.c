/* Reading the body of a call.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-call-body.h"

#include "sand-node-json.h"
#include "sand-page-json.h"
#include "sand-recall.h"
#include "sand-units.h"

#define LONGEST_KEY 100
#define MOST_ENTRIES 1000

/* Takes @message. Returns NULL. */
static gpointer
refuse (GError **error, SandError code, char *message)
{
  g_set_error_literal (error, SAND_ERROR, code, message);
  g_free (message);
  return NULL;
}

static gboolean
is_mapping_of_texts (SandNode *node)
{
  for (guint i = 0; i < sand_node_get_length (node); i++)
    if (sand_node_get_item (node, i)->type != SAND_NODE_SCALAR)
      return FALSE;

  return node->type == SAND_NODE_MAPPING && sand_node_get_length (node) <= MOST_ENTRIES;
}

/* What is wrong with one entry of a body, or NULL. */
static char *
check_entry (const char *key, SandNode *value, const char *allowed)
{
  if (*key == '\0' || strchr (key, ' ') != NULL || !sand_words_include (allowed, key))
    return sand_format (N_ ("This call takes no “{key}”."), key);
  if (sand_node_is_null (value))
    return NULL;

  if (sand_words_include ("arguments rolls", key))
    return is_mapping_of_texts (value)
             ? NULL
             : sand_format (N_ ("“{key}” must be an object of names and texts."), key);
  if (sand_words_include ("force recall done", key))
    return value->type == SAND_NODE_SCALAR && !value->quoted && sand_words_include ("true false", value->text)
             ? NULL
             : sand_format (N_ ("“{key}” must be true or false."), key);
  if (value->type != SAND_NODE_SCALAR)
    return sand_format (N_ ("“{key}” must be a text."), key);

  return g_str_equal (key, "key") && g_utf8_strlen (value->text, -1) > LONGEST_KEY
           ? sand_format (N_ ("A key may have at most {limit} characters."), LONGEST_KEY)
           : NULL;
}

SandNode *
sand_call_body_read (const char *text, gsize length, const char *allowed, GError **error)
{
  g_autoptr (SandProblems) problems = sand_problems_new (NULL);
  g_autoptr (SandNode) body = sand_json_parse (text != NULL ? text : "", length, problems);

  if (!sand_problems_propagate (problems, error))
    return NULL;
  if (body->type != SAND_NODE_MAPPING)
    return refuse (error, SAND_ERROR_INVALID, g_strdup (_ ("The body must be a JSON object.")));

  for (guint i = 0; i < sand_node_get_length (body); i++)
    {
      char *complaint =
        check_entry (sand_node_get_key (body, i)->text, sand_node_get_item (body, i), allowed);

      if (complaint != NULL)
        return refuse (error, SAND_ERROR_INVALID, complaint);
    }

  return g_steal_pointer (&body);
}

const char *
sand_call_body_require (SandNode *body, const char *key, GError **error)
{
  const char *text = sand_node_lookup_text (body, key);

  return text != NULL && *text != '\0'
           ? text
           : refuse (error, SAND_ERROR_INVALID, sand_format (N_ ("This call needs “{key}”."), key));
}

static const char *
get_text (SandNode *mapping, guint index)
{
  return sand_node_is_null (sand_node_get_item (mapping, index)) ? ""
                                                                 : sand_node_get_item (mapping, index)->text;
}

/* "@X,Y" is a point that was tapped on the map. On a grid it stands for the cell that it is in. */
static char *
dup_tapped_place (SandRequest *request, const char *name, const char *text)
{
  const SandAction *action = sand_request_get_action (request);
  int index = sand_action_find_argument (action, sand_key_named (name));
  SandGame *game = sand_request_get_game (request);
  const SandBoard *board = sand_game_get_board (game);
  g_autoptr (SandValue) point = NULL, place = NULL;

  if (*text != '@' || board == NULL || index < 0 || action->arguments[index].property.type != SAND_VALUE_POINT
      || !sand_property_parse (&sand_point_item, text + 1, NULL, &point, NULL) || point == NULL)
    return NULL;

  place = sand_value_new_position (game, sand_board_snap (board, sand_value_get_point (point)));
  return sand_value_to_text (place);
}

static gboolean
give_argument (SandRequest *request, const char *name, const char *text, GError **error)
{
  g_autofree char *place = dup_tapped_place (request, name, text);

  return sand_request_parse (request, name, place != NULL ? place : text, error);
}

gboolean
sand_call_body_give_arguments (SandNode *body, SandRequest *request, GError **error)
{
  SandNode *arguments = sand_node_lookup (body, "arguments");

  for (guint i = 0; i < sand_node_get_length (arguments); i++)
    if (!give_argument (request, sand_node_get_key (arguments, i)->text, get_text (arguments, i), error))
      return FALSE;

  return TRUE;
}

/* Why the viewer may not ask for this, whatever its arguments; or NULL. */
static char *
dup_prohibition (SandNode *body, SandView *view, const char *name)
{
  const SandAction *action = sand_rules_lookup_action (sand_game_get_rules (sand_view_get_game (view)), name);

  if (sand_view_is_umpire (view))
    return action != NULL && action->take_steps != NULL
             ? sand_format (N_ ("“{action}” can be taken only at the laptop."), name)
             : NULL;

  if (action != NULL ? (action->flags & SAND_ACTION_UMPIRE) && action->taker != SAND_TAKER_ANY_PLAYER
                     : sand_words_include ("undo redo amend restore", name))
    return sand_format (N_ ("Only the umpire can take “{action}”."), name);

  return sand_node_lookup_flag (body, "force") ? g_strdup (_ ("Only the umpire can overrule an objection."))
                                               : NULL;
}

const SandAction *
sand_call_body_find_action (SandNode *body, SandView *view, GError **error)
{
  const char *name = sand_call_body_require (body, "action", error);
  char *prohibition = name != NULL ? dup_prohibition (body, view, name) : NULL;
  g_autoptr (SandRequest) request = NULL;

  if (prohibition != NULL)
    return refuse (error, SAND_ERROR_FORBIDDEN, prohibition);

  request = name != NULL ? sand_request_new_by_name (sand_view_get_game (view), name, error) : NULL;
  return request != NULL ? sand_request_get_action (request) : NULL;
}

SandRequest *
sand_call_body_dup_request (SandNode *body, SandView *view, GError **error)
{
  const SandAction *action = sand_call_body_find_action (body, view, error);
  g_autoptr (SandRequest) request =
    action != NULL ? sand_request_new (sand_view_get_game (view), action) : NULL;
  SandNode *rolls = sand_node_lookup (body, "rolls");

  if (request == NULL || !sand_call_body_give_arguments (body, request, error))
    return NULL;

  sand_request_set_asker (request, view);
  sand_request_set_forced (request, sand_node_lookup_flag (body, "force"));
  if (sand_node_lookup_flag (body, "recall"))
    sand_request_recall (request);

  sand_request_set_dice (request, sand_node_lookup_text (body, "dice"));
  if (sand_node_get_length (rolls) > 0)
    sand_request_read_single_dice_as_faces (request);
  for (guint i = 0; i < sand_node_get_length (rolls); i++)
    sand_request_type_roll (request, sand_node_get_key (rolls, i)->text, get_text (rolls, i));

  return g_steal_pointer (&request);
}
