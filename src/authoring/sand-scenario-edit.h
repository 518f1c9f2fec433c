/* The edits that an author makes on the map and in forms, as changes to a scenario's text. Pieces are those
 * of the parsed scenario's game.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-parsed-scenario.h"
#include "sand-yaml-editor.h"

G_BEGIN_DECLS

typedef struct _SandScenarioEdit SandScenarioEdit;

/* @parsed must have a game. */
SandScenarioEdit *sand_scenario_edit_new (SandParsedScenario *parsed);
void sand_scenario_edit_free (SandScenarioEdit *self);
SandParsedScenario *sand_scenario_edit_get_parsed (SandScenarioEdit *self);
SandYamlEditor *sand_scenario_edit_get_yaml_editor (SandScenarioEdit *self);
/* After this, the edit can only be freed. */
SandYamlEditor *sand_scenario_edit_steal_yaml_editor (SandScenarioEdit *self);
/* The ids of the pieces that it has added. */
GPtrArray *sand_scenario_edit_get_added (SandScenarioEdit *self);
/* A reading of the new text; NULL, with the first error, if the edits would break the scenario. It does all
 * the slow work and leaves the earlier reading alone, so a worker may call it. */
SandParsedScenario *sand_scenario_edit_finish (SandScenarioEdit *self, GError **error);

/* These borrow @value, and NULL takes the key out. The second passes over pieces that lack the property. */
void sand_scenario_edit_set (SandScenarioEdit *self, const char *path, SandValue *value);
void
sand_scenario_edit_set_pieces (SandScenarioEdit *self, GPtrArray *pieces, const char *name, SandValue *value);
/* Gives @pieces the picture whose base64 is @data, under an id made from @name; or with NULL, none. */
void sand_scenario_edit_set_picture (SandScenarioEdit *self,
                                     GPtrArray *pieces,
                                     const char *name,
                                     const char *data);
/* Takes @item. */
void sand_scenario_edit_append (SandScenarioEdit *self, const char *path, SandNode *item);

/* A part, such as a wagon, joins the nearest piece that has such parts. Buildings and fixtures take no @side,
 * and a door or gate cuts through a wall.
 */
void
sand_scenario_edit_add_piece (SandScenarioEdit *self, const SandKind *kind, const char *side, SandPoint at);
/* Puts those that are not on the map in ranks, along their side's edge and clear of what is there. FALSE if
 * there was not room for all: on a table they then overlap, and on a grid the rest stay off it. */
gboolean sand_scenario_edit_deploy (SandScenarioEdit *self, GPtrArray *pieces);
void sand_scenario_edit_shift (SandScenarioEdit *self, GPtrArray *pieces, SandPoint by);
/* Puts one piece down: in the building, boat or wagon that is there, or with the unit, and else in the open.
 */
void sand_scenario_edit_drop (SandScenarioEdit *self, SandPiece *piece, SandPoint at);
/* Changes where the piece that is written at @path, in an event, will come on. */
void sand_scenario_edit_move_arrival (SandScenarioEdit *self, const char *path, SandPoint at);
void sand_scenario_edit_turn (SandScenarioEdit *self, GPtrArray *pieces, double degrees);
/* Side by side, to the right of the leftmost and facing as it does. */
void sand_scenario_edit_line_up (SandScenarioEdit *self, GPtrArray *pieces);
/* The copies stand in a row beside the originals. */
void sand_scenario_edit_duplicate (SandScenarioEdit *self, GPtrArray *pieces, guint n_copies);
/* Whatever they carried is left where they stood. */
void sand_scenario_edit_remove (SandScenarioEdit *self, GPtrArray *pieces);
/* Takes them off the table, to be brought on by a new event. */
void sand_scenario_edit_hold_back (SandScenarioEdit *self, GPtrArray *pieces, int turn);

/* The same for the event at @path, and the reverse for a piece that is written at @path in one. */
void sand_scenario_edit_bring_on (SandScenarioEdit *self, GPtrArray *pieces, const char *path);
void sand_scenario_edit_put_on_table (SandScenarioEdit *self, const char *path);

void sand_scenario_edit_add_side (SandScenarioEdit *self);
void sand_scenario_edit_add_seat (SandScenarioEdit *self, SandSide *side);
/* Borrows @seating; see sand-seating.h. */
void sand_scenario_edit_set_seats (SandScenarioEdit *self, const SandValue *seating);
void sand_scenario_edit_add_terrain (SandScenarioEdit *self,
                                     const char *kind,
                                     const SandPoint *points,
                                     guint n_points);
void sand_scenario_edit_set_points (SandScenarioEdit *self,
                                    const char *path,
                                    const SandPoint *points,
                                    guint n_points);
/* The grid grows to the right and downwards to hold them. */
void sand_scenario_edit_paint (SandScenarioEdit *self, const SandPoint *points, guint n_points, char letter);
/* Says where on the table the picture lies. */
void sand_scenario_edit_place_picture (SandScenarioEdit *self, SandBounds bounds);

gboolean sand_kind_takes_sides (const SandKind *kind);

/* The text that @game began with, with any rule set that was in a file of its own written into it. */
char *sand_game_dup_source (SandGame *game, const char *source, GError **error);
/* A scenario that starts where @game now stands, made from the text that it began with. */
char *sand_game_dup_scenario_text (SandGame *game, const char *source, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandScenarioEdit, sand_scenario_edit_free)

G_END_DECLS
