/* Assembles the shared rules of a measured table.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-measured-table.h"

#include "sand-leaving.h"
#include "sand-loading.h"

void
sand_add_measured_table (SandRules *rules, const SandTroops *troops)
{
  sand_set_troops (rules, troops);
  sand_add_trains (rules);
  sand_add_boats (rules);
  sand_add_buildings (rules);
  sand_add_structures (rules);
  sand_add_movement (rules);
  sand_add_leaving (rules);
  sand_add_tasks (rules, troops->kinds);
  sand_add_tasks (rules, SAND_KINDS (KIND_TRAIN, KIND_WAGON, KIND_BOAT));
  sand_add_carrying (rules);
  sand_add_loading (rules);
  sand_add_detachments (rules);
  sand_add_victory (rules);
}
