/* The kinds and tables of one set of rules, and the properties that every game has.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-map-rows.h"
#include "sand-model-private.h"

/* Where a table lies among the figures. */
typedef struct
{
  const SandTable *table;
  guint first_cell;
  guint n_columns;
} Layout;

typedef struct
{
  SandKind *scopes[SAND_N_SCOPES];
  GPtrArray *kinds;
  GPtrArray *tables;
  GArray *layouts;
  GPtrArray *cells; /* the memory of their properties and names */
  SandValue *terrain;
  SandLegend legend; /* read from that */
  SandMapRows *map_rows;
} SandSchemaPrivate;

G_DEFINE_TYPE_WITH_PRIVATE (SandSchema, sand_schema, G_TYPE_OBJECT)

static SandAudience
notes_audience (SandEntity *piece)
{
  return sand_sides_get_audience (sand_get_game (piece), sand_get (piece, KEY_NOTES_FOR));
}

static SandAudience
briefing_audience (SandEntity *side)
{
  return sand_side_get_audience (SAND_SIDE (side))
         | sand_sides_get_audience (sand_get_game (side), sand_get (side, KEY_BRIEFING_FOR));
}

static SandValue *
derive_seat (SandEntity *piece)
{
  const SandSeat *seat =
    sand_piece_is_in_game (SAND_PIECE (piece)) ? sand_piece_get_seat (SAND_PIECE (piece)) : NULL;

  return seat != NULL ? sand_value_new_text (seat->id) : NULL;
}

static const SandProperty seat_item = { .type = SAND_VALUE_RECORD, .fields = sand_seat_fields };

/* A rule set may have values of these four names. None of its own can have a full stop. */
#define NUMBER_ROW(name, other)                                                                              \
  {                                                                                                          \
    name, N_ ("Number"), N_ ("What the players call out for it. It is given one if this is left out."),      \
      SAND_VALUE_INTEGER, .flags = SAND_PUBLIC | SAND_MINOR, .min = 1, .max = SAND_MAX_PIECE_NUMBER,         \
                          .displaced = (other)                                                               \
  }
#define SEAT_ROW(name, other)                                                                                \
  {                                                                                                          \
    name, N_ ("Seat"), N_ ("The seat that commands it."), SAND_VALUE_ID,                                     \
      .flags = SAND_PUBLIC | SAND_INTERNAL, .derive = derive_seat, .displaced = (other)                      \
  }
#define PICTURE_ROW(name, other)                                                                             \
  {                                                                                                          \
    name, N_ ("Picture"),                                                                                    \
      N_ ("The id of one of the scenario’s pictures, which is drawn in place of its symbol."),               \
      SAND_VALUE_ID, .flags = SAND_MINOR, .displaced = (other)                                               \
  }
#define SEATING_ROW(name, other)                                                                             \
  {                                                                                                          \
    name, N_ ("Seating"), N_ ("The seats, once the umpire has changed the scenario’s."), SAND_VALUE_LIST,    \
      .flags = SAND_INTERNAL, .item = &seat_item, .displaced = (other)                                       \
  }

static const SandProperty displaced_number = NUMBER_ROW ("sandtable.number", NULL);
static const SandProperty displaced_seat = SEAT_ROW ("sandtable.seat", NULL);
static const SandProperty displaced_picture = PICTURE_ROW ("sandtable.picture", NULL);
static const SandProperty displaced_seating = SEATING_ROW ("sandtable.seating", NULL);

static const SandProperty piece_properties[] = {
  [SAND_SLOT_NAME] = { "name", N_ ("Name"), N_ ("What the players call it."), .type = SAND_VALUE_TEXT,
                       .flags = SAND_PUBLIC | SAND_MINOR },
  [SAND_SLOT_SIDE] = { "side", N_ ("Side"), N_ ("The side that it belongs to."), .type = SAND_VALUE_SIDE,
                       .flags = SAND_PUBLIC | SAND_MINOR },
  [SAND_SLOT_GROUP] = { "group", N_ ("Group"),
                        N_ ("The brigade or other body that it is listed under and moves with."),
                        .type = SAND_VALUE_TEXT, .flags = SAND_PUBLIC | SAND_MINOR },
  [SAND_SLOT_AT] = { "at", N_ ("Position"), N_ ("Its centre, from the left and top edges of the map."),
                     .type = SAND_VALUE_POINT, .flags = SAND_PUBLIC | SAND_MINOR },
  [SAND_SLOT_FACING] = { "facing", N_ ("Facing"), N_ ("Degrees clockwise from the top edge of the map."),
                         .type = SAND_VALUE_ANGLE, .flags = SAND_PUBLIC | SAND_MINOR, .initial = "0" },
  [SAND_SLOT_HIDDEN_FROM] = { "hidden-from", N_ ("Hidden From"), N_ ("The sides that do not know of it."),
                              .type = SAND_VALUE_LIST, .item = &sand_side_item },
  NUMBER_ROW ("number", &displaced_number),    /* SAND_SLOT_NUMBER */
  SEAT_ROW ("seat", &displaced_seat),          /* SAND_SLOT_SEAT */
  PICTURE_ROW ("picture", &displaced_picture), /* SAND_SLOT_PICTURE */
  { "notes", N_ ("Notes"), N_ ("Anything worth remembering about it."), .type = SAND_VALUE_TEXT,
    .flags = SAND_PROSE, .audience = notes_audience },
  { "notes-for", N_ ("Sides That May Read the Notes"),
    N_ ("The sides that may read its notes, besides the umpire."), .type = SAND_VALUE_LIST,
    .flags = SAND_MINOR, .item = &sand_side_item },
  { 0 },
};

static const SandProperty side_properties[] = {
  [SAND_SLOT_NAME] = { "name", N_ ("Name"), N_ ("What the players call it."), .type = SAND_VALUE_TEXT,
                       .flags = SAND_PUBLIC | SAND_MINOR },
  { "colour", N_ ("Colour"), N_ ("The colour of its pieces."), .type = SAND_VALUE_COLOUR,
    .flags = SAND_PUBLIC | SAND_MINOR },
  { "briefing", N_ ("Briefing"), N_ ("What its players are told, and the others are not."),
    .type = SAND_VALUE_TEXT, .flags = SAND_PROSE | SAND_REFLOWED | SAND_MINOR,
    .audience = briefing_audience },
  { "briefing-for", N_ ("Other Sides That May Read It"),
    N_ ("Its own players and the umpire always see its briefing. So do these sides."),
    .type = SAND_VALUE_LIST, .flags = SAND_MINOR, .item = &sand_side_item },
  { 0 },
};

static const SandProperty game_properties[] = {
  SEATING_ROW ("seating", &displaced_seating), /* SAND_SLOT_SEATING */
  { "over", N_ ("Over"), N_ ("Whether the game has ended."), .type = SAND_VALUE_BOOLEAN,
    .flags = SAND_PUBLIC | SAND_MINOR, .initial = "false" },
  { "follow-map", N_ ("Follow the Map"), N_ ("Whether the map supplies ranges, cover and sight."),
    .type = SAND_VALUE_BOOLEAN, .flags = SAND_PUBLIC, .initial = "true" },
  { 0 },
};

static const SandProperty piece_picture_fields[] = {
  { "id", N_ ("Id"), N_ ("The word by which pieces ask for it."), .type = SAND_VALUE_ID,
    .flags = SAND_REQUIRED },
  { "data", N_ ("Picture Data"), N_ ("The picture itself, in base64."), .type = SAND_VALUE_TEXT,
    .flags = SAND_REQUIRED | SAND_PROSE },
  { 0 },
};

static const SandProperty piece_picture_item = { .type = SAND_VALUE_RECORD, .fields = piece_picture_fields };

static const SandProperty scenario_properties[] = {
  { "title", N_ ("Title"), N_ ("The name of the scenario."), .type = SAND_VALUE_TEXT,
    .flags = SAND_PUBLIC | SAND_REQUIRED },
  { "author", N_ ("Author"), N_ ("Who wrote the scenario."), .type = SAND_VALUE_TEXT, .flags = SAND_PUBLIC },
  { "summary", N_ ("Summary"), N_ ("One line of story, for the start page."), .type = SAND_VALUE_TEXT,
    .flags = SAND_PUBLIC },
  { "players", N_ ("Players"), N_ ("How many can play, such as 2–4."), .type = SAND_VALUE_TEXT,
    .flags = SAND_PUBLIC },
  { "minutes", N_ ("Minutes"), N_ ("About how long it takes."), .type = SAND_VALUE_INTEGER,
    .flags = SAND_PUBLIC },
  { "briefing", N_ ("Briefing"), N_ ("The story, which everyone is told."), .type = SAND_VALUE_TEXT,
    .flags = SAND_PUBLIC | SAND_PROSE | SAND_REFLOWED },
  { "umpire-briefing", N_ ("Umpire’s Briefing"), N_ ("What only the umpire should know."),
    .type = SAND_VALUE_TEXT, .flags = SAND_PROSE | SAND_REFLOWED },
  { "seats", N_ ("Seats"), N_ ("The players, and what each commands."), .type = SAND_VALUE_LIST,
    .item = &seat_item },
  { "pictures", N_ ("Pictures"), N_ ("The flags and other pictures that pieces carry."),
    .type = SAND_VALUE_LIST, .item = &piece_picture_item },
  { "origin", N_ ("Origin"), N_ ("What a campaign needs to take back the result of a battle that it staged."),
    .type = SAND_VALUE_TREE, .flags = SAND_INTERNAL },
  { 0 },
};

static const struct
{
  SandKindInfo info;
  const SandProperty *properties;
} scopes[SAND_N_SCOPES] = {
  [SAND_SCOPE_SIDE] = { { .name = "side", .label = N_ ("Side") }, side_properties },
  [SAND_SCOPE_GAME] = { { .name = "game", .label = N_ ("Game") }, game_properties },
  [SAND_SCOPE_HOUSE_RULES] = { { .name = "house-rules", .label = N_ ("House Rules") }, NULL },
  [SAND_SCOPE_FIGURES] = { { .name = "figures", .label = N_ ("The Figures") }, NULL },
  [SAND_SCOPE_MAP] = { { .name = "map", .label = N_ ("Map") }, NULL },
  [SAND_SCOPE_SCENARIO] = { { .name = "scenario", .label = N_ ("Scenario") }, scenario_properties },
};

static void
sand_schema_finalize (GObject *object)
{
  SandSchemaPrivate *priv = sand_schema_get_instance_private (SAND_SCHEMA (object));

  for (int scope = SAND_SCOPE_SIDE; scope < SAND_N_SCOPES; scope++)
    sand_kind_free (priv->scopes[scope]);
  g_ptr_array_unref (priv->kinds);
  g_ptr_array_unref (priv->tables);
  g_array_unref (priv->layouts);
  g_ptr_array_unref (priv->cells);
  sand_map_rows_free (priv->map_rows);
  g_clear_pointer (&priv->terrain, sand_value_unref);
  g_free ((gpointer) priv->legend.grounds);

  G_OBJECT_CLASS (sand_schema_parent_class)->finalize (object);
}

static void
sand_schema_class_init (SandSchemaClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sand_schema_finalize;
}

static void
sand_schema_init (SandSchema *self)
{
  SandSchemaPrivate *priv = sand_schema_get_instance_private (self);

  priv->kinds = g_ptr_array_new_with_free_func ((GDestroyNotify) sand_kind_free);
  priv->tables = g_ptr_array_new ();
  priv->layouts = g_array_new (FALSE, FALSE, sizeof (Layout));
  priv->cells = g_ptr_array_new_with_free_func (g_free);

  for (int scope = SAND_SCOPE_SIDE; scope < SAND_N_SCOPES; scope++)
    {
      priv->scopes[scope] = sand_kind_new (&scopes[scope].info);
      sand_kind_add_properties (priv->scopes[scope], scopes[scope].properties);
    }
  priv->map_rows = sand_map_rows_new ();
  sand_kind_add_properties (priv->scopes[SAND_SCOPE_MAP], sand_map_rows_get_properties (priv->map_rows));
}

void
sand_schema_set_terrain (SandSchema *self, SandValue *terrain)
{
  g_return_if_fail (SAND_IS_SCHEMA (self));

  SandSchemaPrivate *priv = sand_schema_get_instance_private (self);

  g_return_if_fail (priv->terrain == NULL);

  if (terrain == NULL)
    return;

  priv->terrain = sand_value_ref (terrain);
  priv->legend = sand_legend_read (terrain);
  sand_map_rows_add_terrain (priv->map_rows, &priv->legend);
}

const SandGround *
sand_schema_lookup_ground (SandSchema *self, const char *id)
{
  g_return_val_if_fail (SAND_IS_SCHEMA (self), NULL);

  SandSchemaPrivate *priv = sand_schema_get_instance_private (self);

  for (guint i = 0; i + 1 < priv->legend.n_grounds; i++)
    if (g_strcmp0 (priv->legend.grounds[i].id, id) == 0)
      return &priv->legend.grounds[i];

  return NULL;
}

const SandChoice *
sand_schema_get_terrain_choices (SandSchema *self)
{
  g_return_val_if_fail (SAND_IS_SCHEMA (self), NULL);

  SandSchemaPrivate *priv = sand_schema_get_instance_private (self);

  return sand_map_rows_get_terrain_choices (priv->map_rows);
}

int
sand_schema_find_terrain_kind (SandSchema *self, const char *name)
{
  g_return_val_if_fail (SAND_IS_SCHEMA (self), -1);

  const SandChoice *choices = sand_schema_get_terrain_choices (self);
  int index = sand_choices_find (choices, name);

  return index <= SAND_TERRAIN_ZONE
           ? index
           : (int) sand_ground_get_terrain_kind (sand_schema_lookup_ground (self, choices[index].name));
}

SandLegend
sand_schema_get_legend (SandSchema *self, gboolean hexes)
{
  g_return_val_if_fail (SAND_IS_SCHEMA (self), ((SandLegend){ 0 }));

  SandSchemaPrivate *priv = sand_schema_get_instance_private (self);

  for (guint i = 0; i + 1 < priv->legend.n_grounds; i++)
    if (priv->legend.grounds[i].letter != '\0')
      return priv->legend;

  return sand_legend_get_usual (hexes);
}

SandKind *
sand_schema_add_kind (SandSchema *self, const SandKindInfo *info)
{
  g_return_val_if_fail (SAND_IS_SCHEMA (self), NULL);

  SandKind *kind = sand_kind_new (info);

  sand_kind_add_properties (kind, piece_properties);
  g_ptr_array_add (sand_schema_get_kinds (self), kind);
  return kind;
}

static void
add_row (SandSchemaPrivate *priv, const SandTable *table, const char *row)
{
  for (const SandProperty *column = table->columns; column->name != NULL; column++)
    {
      SandProperty *cell = g_memdup2 (column, sizeof *column);
      char *name = row != NULL ? g_strjoin (".", table->name, row, column->name, NULL)
                               : g_strjoin (".", table->name, column->name, NULL);

      cell->name = name;
      cell->flags |= SAND_PUBLIC;
      g_ptr_array_add (priv->cells, cell);
      g_ptr_array_add (priv->cells, name);
      sand_kind_add_property (priv->scopes[SAND_SCOPE_FIGURES], cell);
    }
}

void
sand_schema_add_table (SandSchema *self, const SandTable *table)
{
  g_return_if_fail (SAND_IS_SCHEMA (self));
  g_return_if_fail (table != NULL);

  SandSchemaPrivate *priv = sand_schema_get_instance_private (self);
  Layout layout = { table, sand_kind_get_n_properties (priv->scopes[SAND_SCOPE_FIGURES]),
                    sand_properties_count (table->columns) };

  if (g_ptr_array_find (priv->tables, table, NULL))
    return;

  g_ptr_array_add (priv->tables, (gpointer) table);
  g_array_append_val (priv->layouts, layout);

  if (table->rows == NULL)
    add_row (priv, table, NULL);
  for (const SandChoice *row = table->rows; row != NULL && row->name != NULL; row++)
    add_row (priv, table, row->name);
}

void
sand_schema_link_kinds (SandSchema *self)
{
  GPtrArray *kinds = sand_schema_get_kinds (self);

  for (guint i = 0; i < kinds->len; i++)
    for (guint slot = 0; slot < sand_kind_get_n_properties (kinds->pdata[i]); slot++)
      {
        const SandProperty *property = sand_kind_get_property (kinds->pdata[i], slot);
        SandKind *part =
          property->link != NULL ? sand_schema_get_kind (self, property->item->kinds[0]) : NULL;

        if (part != NULL)
          sand_kind_set_link (part, sand_kind_find_key (part, property->link));
      }
}

SandKind *
sand_schema_get_scope_kind (SandSchema *self, SandScope scope)
{
  g_return_val_if_fail (self != NULL, NULL);

  SandSchemaPrivate *priv = sand_schema_get_instance_private (self);

  return priv->scopes[scope];
}

GPtrArray *
sand_schema_get_kinds (SandSchema *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  SandSchemaPrivate *priv = sand_schema_get_instance_private (self);

  return priv->kinds;
}

SandKind *
sand_schema_get_kind (SandSchema *self, const SandKindKey *kind)
{
  g_return_val_if_fail (self != NULL, NULL);

  GPtrArray *kinds = sand_schema_get_kinds (self);

  for (guint i = 0; i < kinds->len; i++)
    if (sand_kind_is_one_of (kinds->pdata[i], SAND_KINDS (kind)))
      return kinds->pdata[i];

  return NULL;
}

SandKind *
sand_schema_lookup_kind (SandSchema *self, const char *name)
{
  g_return_val_if_fail (self != NULL, NULL);

  GPtrArray *kinds = sand_schema_get_kinds (self);

  for (guint i = 0; name != NULL && i < kinds->len; i++)
    if (sand_word_matches (name, sand_kind_get_name (kinds->pdata[i])))
      return kinds->pdata[i];

  return NULL;
}

GPtrArray *
sand_schema_get_tables (SandSchema *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  SandSchemaPrivate *priv = sand_schema_get_instance_private (self);

  return priv->tables;
}

guint
sand_schema_find_cell (SandSchema *self, const SandTable *table, int row, SandAnyKey column)
{
  g_return_val_if_fail (self != NULL, 0);
  g_return_val_if_fail (table != NULL, 0);

  SandSchemaPrivate *priv = sand_schema_get_instance_private (self);

  g_assert (row >= 0);

  for (guint t = 0; t < priv->layouts->len; t++)
    {
      const Layout *layout = &g_array_index (priv->layouts, Layout, t);

      for (guint i = 0; layout->table == table && i < layout->n_columns; i++)
        if (sand_key_has_name (column, table->columns[i].name))
          return layout->first_cell + row * layout->n_columns + i;
    }

  g_error ("These rules have no figure “%s” in a table “%s”", sand_key_get_name (column), table->name);
}

static const char *
cite_cell (const SandTable *table, int row, const SandProperty *column)
{
  for (const SandCellCitation *cell = column->cells; cell != NULL && cell->row != NULL; cell++)
    if (g_str_equal (cell->row, table->rows[row].name))
      return cell->citation;

  return column->citation != NULL ? column->citation : table->citation;
}

const char *
sand_table_cite (const SandTable *self, int row, SandAnyKey column)
{
  g_return_val_if_fail (self != NULL, NULL);

  for (const SandProperty *candidate = self->columns; candidate->name != NULL; candidate++)
    if (sand_key_has_name (column, candidate->name))
      return cite_cell (self, row, candidate);

  g_error ("There is no figure “%s” in the table “%s”", sand_key_get_name (column), self->name);
}

const char *
sand_table_cite_all (const SandTable *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  int n_rows = self->rows != NULL ? (int) sand_choices_count (self->rows) : 1;

  for (int row = 0; row < n_rows; row++)
    for (const SandProperty *column = self->columns; column->name != NULL; column++)
      if (g_strcmp0 (cite_cell (self, row, column), self->citation) != 0)
        return NULL;

  return self->citation;
}
