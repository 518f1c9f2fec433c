/* The umpire's own actions, which every game has:
 *
 *   set [piece= | side=] PROPERTY=VALUE…    also house rules, and figures by their dotted names
 *   place piece= at= [facing=]
 *   shift pieces= by=                       moves several pieces by the same offset
 *   advance pieces= distance=               each straight ahead, or back if negative
 *   wheel pieces= degrees=                  clockwise as one body, about the inner front corner
 *   about-face pieces=
 *   add kind= [id=] PROPERTY=VALUE…
 *   remove piece=
 *   note text= [audience=]
 *   roll dice=
 *   roll-again                              takes the last step again, with fresh dice
 *   end
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-rules.h"

/* The rules of @book, with these actions and a scenario's events. */
SandRules *sand_rules_new (const SandRulebook *book);

/* A "set" request for one property of any entity. Takes @value. */
SandRequest *sand_request_new_edit (SandAnyEntity entity, const char *name, SandValue *value);
