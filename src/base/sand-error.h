/* The errors that a file or a user can cause.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <gio/gio.h>

#define SAND_ERROR (sand_error_quark ())

typedef enum
{
  SAND_ERROR_INVALID,     /* bad input; the message names the cause */
  SAND_ERROR_OBJECTION,   /* against the rules, but the umpire may allow it */
  SAND_ERROR_LIMIT,       /* past a stated limit */
  SAND_ERROR_TOO_NEW,     /* written by a later version */
  SAND_ERROR_NO_RULE_SET, /* the file that holds a scenario's rules cannot be read */
  SAND_ERROR_FORBIDDEN,   /* a player asked for what is not his to do */
} SandError;

GQuark sand_error_quark (void);
