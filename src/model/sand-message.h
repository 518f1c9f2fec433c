/* A sentence kept as its untranslated text and named arguments, so that it can be shown in any language.
 *
 *   sand_format (N_("{piece} fires at {target}"), gun, fort)
 *   sand_format (NP_("{piece} loses {n} figure", "{piece} loses {n} figures"), unit, lost)
 *
 * Arguments follow the order in which names first appear in the English (plural) text; {n} picks the plural
 * form. Each is a piece or side (its name), an int, a double, a string (shown as it is), a const SandChoice *
 * (its label), or comes from sand_inches(), sand_term() or sand_card_term(). The text is never a printf()
 * format.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-card.h"
#include "sand-language.h"
#include "sand-node.h"
#include "sand-types.h"

#define SAND_PLURAL_SEPARATOR "\x1f"
#define NP_(singular, plural) singular SAND_PLURAL_SEPARATOR plural

typedef enum
{
  SAND_ARG_END,
  SAND_ARG_NUMBER,
  SAND_ARG_DISTANCE,
  SAND_ARG_TEXT,
  SAND_ARG_TERM,
  SAND_ARG_CARD,
  SAND_ARG_ENTITY,
} SandArgType;

typedef struct
{
  SandArgType type;
  double number;
  gconstpointer pointer;
} SandArg;

/* clang-format off */
static inline SandArg sand_inches (double inches) { return (SandArg) { SAND_ARG_DISTANCE, inches, NULL }; }
/* A word or phrase marked with N_(). */
static inline SandArg sand_term (const char *msgid) { return (SandArg) { SAND_ARG_TERM, 0, msgid }; }
static inline SandArg sand_card_term (SandCard card) { return (SandArg) { SAND_ARG_CARD, card, NULL }; }

static inline SandArg sand_arg_same (SandArg arg) { return arg; }
static inline SandArg sand_arg_number (double number) { return (SandArg) { SAND_ARG_NUMBER, number, NULL }; }
static inline SandArg sand_arg_text (const char *text) { return (SandArg) { SAND_ARG_TEXT, 0, text }; }
static inline SandArg sand_arg_choice (const SandChoice *choice) { return sand_term (choice->label); }
static inline SandArg sand_arg_entity (gconstpointer entity) { return (SandArg) { SAND_ARG_ENTITY, 0, entity }; }

#define SAND_ARG(x) _Generic ((x), \
  SandArg: sand_arg_same, \
  int: sand_arg_number, unsigned: sand_arg_number, double: sand_arg_number, \
  char *: sand_arg_text, const char *: sand_arg_text, \
  const SandChoice *: sand_arg_choice, \
  SandPiece *: sand_arg_entity, SandSide *: sand_arg_entity, SandEntity *: sand_arg_entity) (x),

#define SAND_ARGS_0(m)
#define SAND_ARGS_1(m, a) SAND_ARG (a)
#define SAND_ARGS_2(m, a, ...) SAND_ARG (a) SAND_ARGS_1 (m, __VA_ARGS__)
#define SAND_ARGS_3(m, a, ...) SAND_ARG (a) SAND_ARGS_2 (m, __VA_ARGS__)
#define SAND_ARGS_4(m, a, ...) SAND_ARG (a) SAND_ARGS_3 (m, __VA_ARGS__)
#define SAND_ARGS_5(m, a, ...) SAND_ARG (a) SAND_ARGS_4 (m, __VA_ARGS__)
#define SAND_ARGS_6(m, a, ...) SAND_ARG (a) SAND_ARGS_5 (m, __VA_ARGS__)
#define SAND_EIGHTH(a, b, c, d, e, f, g, h, ...) h
#define SAND_FIRST(m, ...) m

/* Turns a text and up to six arguments into the two parameters "const char *msgid, const SandArg *args". */
#define SAND_PHRASE(...) \
  SAND_FIRST (__VA_ARGS__, ~), \
  (const SandArg[]) { SAND_EIGHTH (__VA_ARGS__, SAND_ARGS_6, SAND_ARGS_5, SAND_ARGS_4, SAND_ARGS_3, SAND_ARGS_2, \
                                   SAND_ARGS_1, SAND_ARGS_0, ~) (__VA_ARGS__) { SAND_ARG_END, 0, NULL } }
/* clang-format on */

typedef struct _SandMessage SandMessage;

/* Pieces and sides are kept by the names that they have now. */
SandMessage *sand_message_new (const char *msgid, const SandArg *args);
SandMessage *sand_message_ref (SandMessage *self);
void sand_message_unref (SandMessage *self);
const char *sand_message_get_msgid (const SandMessage *self);
/* The id of each piece that it names, in order, and then NULL. A message of format 1 has only their names. */
const char *sand_message_get_piece (const SandMessage *self, guint index);
char *sand_message_translate (const SandMessage *self);
/* Whether two have the same text, and whether they have the same arguments as well. Both take NULL. */
gboolean sand_message_has_same_text (const SandMessage *self, const SandMessage *other);
gboolean sand_message_equal (const SandMessage *self, const SandMessage *other);

/* (transfer full) */
SandNode *sand_message_to_node (const SandMessage *self);
/* NULL if @node is not a message. */
SandMessage *sand_message_new_from_node (const SandNode *node);

/* Translates at once, and returns a new string. */
#define sand_format(...) sand_format_phrase (SAND_PHRASE (__VA_ARGS__))
char *sand_format_phrase (const char *msgid, const SandArg *args);

/* "14″" or "35.6 cm", to a tenth of the user's unit. */
char *sand_format_distance (double inches);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandMessage, sand_message_unref)
