/* The rules that any game on a measured table can use: cards, trains, boats, buildings and victory.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-boats.h"
#include "sand-buildings.h"
#include "sand-card-activation.h"
#include "sand-carrying.h"
#include "sand-concealment.h"
#include "sand-detachments.h"
#include "sand-fire.h"
#include "sand-move-action.h"
#include "sand-movement.h"
#include "sand-structure-damage.h"
#include "sand-table-autoplay.h"
#include "sand-table-facts.h"
#include "sand-task.h"
#include "sand-trains.h"
#include "sand-troops.h"
#include "sand-turn.h"
#include "sand-victory.h"

/* Adds all but the cards. Call it after adding the kinds that @troops names, which gain the properties that
 * it takes to move, ride and detach. @troops must outlive the rules. */
void sand_add_measured_table (SandRules *rules, const SandTroops *troops);
