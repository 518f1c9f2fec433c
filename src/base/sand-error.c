/* The domain of Sandtable's errors.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-error.h"

G_DEFINE_QUARK (SandError, sand_error)
