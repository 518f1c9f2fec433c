/* Precompiled, since reading the toolkit's headers is most of the work of compiling each file.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <adwaita.h>
