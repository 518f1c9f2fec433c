/* The rows that the tables of a rule set's language share.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-custom-private.h"

#define ID                                                                                                   \
  {                                                                                                          \
    "id", N_ ("Id"), N_ ("The word by which the rest of the file refers to it."), SAND_VALUE_ID,             \
      .flags = SAND_REQUIRED                                                                                 \
  }
#define NAME                                                                                                 \
  {                                                                                                          \
    "name", N_ ("Name"), N_ ("What the window calls it; made from the id if left out."),                     \
      .type = SAND_VALUE_TEXT                                                                                \
  }
#define TEXT                                                                                                 \
  {                                                                                                          \
    "text", N_ ("Text"), N_ ("Words for the umpire to read."), SAND_VALUE_TEXT, .flags = SAND_PROSE          \
  }
#define SEEN_BY                                                                                              \
  {                                                                                                          \
    "seen-by", N_ ("Seen By"), N_ ("Who may see it, besides the umpire."), SAND_VALUE_CHOICE,                \
      .initial = "everyone", .choices = custom_secrecies                                                     \
  }
#define NEWS                                                                                                 \
  {                                                                                                          \
    "news", N_ ("News"),                                                                                     \
      N_ ("How much it matters. From an arrival up, it has a banner and is in the report’s story."),         \
      SAND_VALUE_CHOICE, .initial = "routine", .choices = sand_weights                                       \
  }
#define EFFECTS(name, label, blurb)                                                                          \
  {                                                                                                          \
    name, label, blurb, SAND_VALUE_LIST, .item = &custom_effect_item                                         \
  }
#define RECORDS(item_name, table)                                                                            \
  static const SandProperty item_name = { .type = SAND_VALUE_RECORD, .fields = (table) }

#define FORMULA(name, label, blurb)                                                                          \
  {                                                                                                          \
    name, label, blurb, SAND_VALUE_TEXT, .flags = SAND_FORMULA                                               \
  }

extern const SandChoice custom_secrecies[];
extern const SandProperty custom_id_item, custom_effect_item, custom_step_item, custom_hand_item,
  custom_trigger_item;
extern const SandProperty custom_sequence_fields[], custom_spotting_fields[];
