/* The umpire's edits: set, add and remove.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-edits.h"

#include "sand-engine-private.h"
#include "sand-piece-reader.h"
#include "sand-umpire.h"

/* "Weapons, Rifle, Range" for a figure, whose own label is only its column's. */
static char *
name_figure (SandGame *game, const SandProperty *property)
{
  GPtrArray *tables = sand_schema_get_tables (sand_game_get_schema (game));
  g_auto (GStrv) parts = g_strsplit (property->name, ".", 3);

  for (guint i = 0; i < tables->len; i++)
    {
      const SandTable *table = tables->pdata[i];
      int row = table->rows != NULL ? sand_choices_find (table->rows, parts[1]) : -1;

      if (g_str_equal (table->name, parts[0]))
        return row >= 0 ? g_strjoin (", ", _ (table->label), _ (table->rows[row].label), NULL)
                        : g_strdup (_ (table->label));
    }

  return g_strdup (parts[0]);
}

char *
sand_edit_dup_owner (SandEntity *entity, const SandProperty *property)
{
  return sand_get_scope (entity) == SAND_SCOPE_FIGURES ? name_figure (sand_get_game (entity), property)
                                                       : g_strdup (sand_get_name (entity));
}

SandArg
sand_edit_quote_label (const SandProperty *property)
{
  return property->label != NULL ? sand_term (property->label) : sand_arg_text (property->name);
}

/* A value that is shown as a word or a measure is kept in the log for each reader's language and units. */
SandArg
sand_edit_quote_value (const SandProperty *property, const SandValue *value, const char *shown)
{
  if (property->type == SAND_VALUE_BOOLEAN)
    return sand_term (sand_value_get_boolean (value) ? N_ ("Yes") : N_ ("No"));
  if (value == NULL || (property->type == SAND_VALUE_LIST && sand_value_get_length (value) == 0))
    return sand_term (N_ ("None"));
  if (property->type == SAND_VALUE_DISTANCE)
    return sand_inches (sand_value_get_number (value));
  if (property->type == SAND_VALUE_CARD)
    return sand_card_term (sand_card_parse (sand_value_get_text (value)));

  return sand_value_get_term (value) != NULL ? sand_arg_choice (sand_value_get_term (value))
                                             : sand_arg_text (shown);
}

SandAudience
sand_edit_get_audience (SandEntity *entity, const SandProperty *property)
{
  SandAudience audience =
    property->disguise == NULL ? sand_get_property_audience (entity, property) : SAND_UMPIRE_ONLY;
  SandValue *value = sand_get (entity, sand_key_named (property->name));

  for (guint i = 0; i <= sand_value_get_length (value); i++)
    {
      SandValue *item = i < sand_value_get_length (value) ? sand_value_get_item (value, i) : value;
      SandPiece *named = sand_property_names_pieces (property)
                           ? sand_game_lookup_piece (sand_get_game (entity), sand_value_get_text (item))
                           : NULL;

      audience &= named != NULL ? sand_get_audience (named) : SAND_EVERYONE;
    }

  return audience;
}

/* Says what a value now is, to those who may see it, and gives who they are. */
static SandAudience
report_edit (SandResolution *r, SandEntity *entity, const SandProperty *property, gboolean as_headline)
{
  SandAudience audience = sand_edit_get_audience (entity, property);
  SandValue *value = sand_get (entity, sand_key_named (property->name));
  g_autofree char *shown = sand_property_display (property, value, r->game);
  g_autofree char *owner = sand_edit_dup_owner (entity, property);
  SandArg label = sand_edit_quote_label (property), now = sand_edit_quote_value (property, value, shown);

  sand_confide (r, audience);
  if (as_headline)
    sand_headline (r, N_ ("{owner}: {property} set to {value}"), owner, label, now);
  else
    sand_explain (r, NULL, N_ ("{owner}: {property} set to {value}"), owner, label, now);
  sand_confide (r, SAND_EVERYONE);

  return audience;
}

static void
refuse_for (SandResolution *r, SandProblems *problems)
{
  g_autoptr (GError) error = NULL;

  if (!sand_problems_propagate (problems, &error))
    sand_resolution_fail (r, g_strdup (error->message));
}

typedef struct
{
  SandEntity *entity;
  const SandProperty *property;
} Edit;

static void
edit (SandResolution *r,
      SandEntity *target,
      const char *name,
      SandNode *value,
      GArray *edits,
      SandProblems *problems)
{
  g_autoptr (SandNode) key = sand_node_new_text (name);
  Edit made = { target != NULL ? target : sand_game_find_setting (r->game, name), NULL };

  made.property = sand_piece_reader_read_value (r->step, made.entity, key, value, problems);
  if (made.property != NULL)
    g_array_append_val (edits, made);
}

static void
check_number (SandPiece *piece, SandProblems *problems)
{
  g_autoptr (GHashTable) promised = sand_game_dup_promised_numbers (sand_get_game (piece));
  SandPiece *other = sand_piece_find_same_number (piece);
  int number = sand_piece_get_number (piece);

  if (other != NULL)
    sand_problems_error (problems, NULL, _ ("%s already has the number %d."), sand_get_name (other), number);
  else if (g_hash_table_contains (promised, GINT_TO_POINTER (number)))
    sand_problems_error (problems, NULL, _ ("The number %d is kept for a piece that an event brings on."),
                         number);
}

static void
make_assignments (SandResolution *r, SandEntity *target, GArray *edits, SandProblems *problems)
{
  GArray *assignments = r->request->assignments;
  int number = SAND_IS_PIECE (target) ? sand_piece_get_number (SAND_PIECE (target)) : 0;

  for (guint i = 0; assignments != NULL && i < assignments->len; i++)
    edit (r, target, g_array_index (assignments, SandAssignment, i).name,
          g_array_index (assignments, SandAssignment, i).value, edits, problems);

  if (SAND_IS_PIECE (target) && sand_piece_get_number (SAND_PIECE (target)) != number)
    check_number (SAND_PIECE (target), problems);
}

static void
report_edits (SandResolution *r, GArray *edits)
{
  SandAudience audience = SAND_UMPIRE_ONLY;

  for (guint i = 0; i < edits->len; i++)
    audience |= report_edit (r, g_array_index (edits, Edit, i).entity,
                             g_array_index (edits, Edit, i).property, edits->len == 1);

  if (edits->len > 1)
    {
      sand_confide (r, audience);
      sand_headline (r, N_ ("{owner}: values changed"), g_array_index (edits, Edit, 0).entity);
    }
}

static void
set_values (SandResolution *r)
{
  g_autoptr (SandProblems) problems = sand_problems_new (NULL);
  g_autoptr (GArray) edits = g_array_new (FALSE, FALSE, sizeof (Edit));
  SandPiece *piece = sand_has_argument (r, ARG_PIECE) ? sand_argument_piece (r, ARG_PIECE) : NULL;
  SandSide *side = sand_has_argument (r, ARG_SIDE) ? sand_argument_side (r, ARG_SIDE) : NULL;

  /* Beside a piece, "side" is one of its properties. */
  if (piece != NULL && side != NULL)
    {
      g_autoptr (SandNode) id = sand_node_new_text (sand_get_id (side));

      edit (r, SAND_ENTITY (piece), "side", id, edits, problems);
    }

  make_assignments (r, piece != NULL ? SAND_ENTITY (piece) : SAND_ENTITY (side), edits, problems);
  refuse_for (r, problems);
  if (edits->len == 0)
    sand_refuse (r, N_ ("Say what to change, as PROPERTY=VALUE."));

  sand_mark_ruling (r);
  report_edits (r, edits);
}

static void
add_piece (SandResolution *r)
{
  g_autoptr (SandProblems) problems = sand_problems_new (NULL);
  g_autoptr (GArray) edits = g_array_new (FALSE, FALSE, sizeof (Edit));
  g_autoptr (SandNode) name = sand_node_new_text (sand_argument_text (r, ARG_KIND));
  const SandKind *kind = sand_piece_reader_read_kind (r->game, name, problems);
  const char *id = sand_has_argument (r, ARG_ID) ? sand_argument_text (r, ARG_ID) : NULL;

  if (sand_game_lookup_piece (r->game, id) != NULL)
    sand_problems_error (problems, NULL, _ ("Another piece already has the id “%s”."), id);
  else if (kind != NULL)
    {
      SandPiece *piece =
        sand_add_piece (r, sand_kind_get_key (kind), id != NULL ? id : sand_kind_get_name (kind));

      make_assignments (r, SAND_ENTITY (piece), edits, problems);
      if (sand_problems_count_errors (problems) == 0)
        sand_piece_reader_check (SAND_ENTITY (piece), NULL, problems);
      sand_headline (r, N_ ("{piece} joined the game"), piece);
    }

  sand_mark_ruling (r);
  refuse_for (r, problems);
}

static void
remove_piece (SandResolution *r)
{
  SandPiece *piece = sand_argument_piece (r, ARG_PIECE);

  sand_headline (r, N_ ("Removed from the game: {piece}"), piece);
  sand_mark_ruling (r);
  sand_remove_piece (r, piece);
}

static const SandArgument set_arguments[] = {
  { .property = { "piece", N_ ("Piece"), .type = SAND_VALUE_PIECE } },
  { .property = { "side", N_ ("Side"), .type = SAND_VALUE_SIDE } },
  { .property = { 0 } },
};

static const SandArgument add_arguments[] = {
  { .property = { "kind", N_ ("Kind"), .type = SAND_VALUE_TEXT, .flags = SAND_REQUIRED } },
  { .property = { "id", N_ ("Id"), N_ ("A word by which scripts refer to it."), .type = SAND_VALUE_ID } },
  { .property = { 0 } },
};

static const SandArgument remove_arguments[] = {
  { .property = { "piece", N_ ("Piece"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED } },
  { .property = { 0 } },
};

static const SandAction actions[] = {
  { "set", N_ ("Set a Value"),
    N_ ("Changes any value of a piece, a side or the game, a house rule or a figure."),
    .flags = SAND_ACTION_UMPIRE | SAND_ACTION_ASSIGNS | SAND_ACTION_OCCASIONAL, .arguments = set_arguments,
    .run = set_values },
  { "add", N_ ("Add a Piece"), N_ ("Brings a new piece into the game."),
    .flags = SAND_ACTION_UMPIRE | SAND_ACTION_ASSIGNS | SAND_ACTION_OCCASIONAL, .arguments = add_arguments,
    .run = add_piece },
  { "remove", N_ ("Remove"), N_ ("Takes a piece out of the game altogether."),
    .flags = SAND_ACTION_UMPIRE | SAND_ACTION_OCCASIONAL, .arguments = remove_arguments,
    .run = remove_piece },
};

void
sand_edits_define (SandRules *rules)
{
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    sand_rules_add_action (rules, &actions[i]);
}

SandRequest *
sand_request_new_edit (SandAnyEntity entity, const char *name, SandValue *value)
{
  g_return_val_if_fail (SAND_IS_ENTITY (entity.base), NULL);

  SandRequest *request = sand_request_new (sand_get_game (entity), &actions[0]);
  g_autoptr (SandValue) taken = value;

  if (sand_get_scope (entity) == SAND_SCOPE_PIECE || sand_get_scope (entity) == SAND_SCOPE_SIDE)
    sand_request_set (request,
                      sand_get_scope (entity) == SAND_SCOPE_PIECE ? &ARG_PIECE->base : &ARG_SIDE->base,
                      sand_value_new_text (sand_get_id (entity)));

  sand_request_assign (request, name, sand_value_to_node (taken));
  return request;
}
