/* The words and numbers that orders of battle are written in.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-import-private.h"

#define LONGEST_PHRASE 200

/* The first row that has a word of the text wins, so that "Horse Artillery" is artillery. */
static const struct
{
  SandSymbol symbol;
  const char *words;
} arms[] = {
  { SAND_SYMBOL_MACHINE_GUN, "mg hmg mmg gatling maxim" },
  { SAND_SYMBOL_ARTILLERY,
    "artillery artillerie artilleria art arty gun guns battery batteries batterie bty rha "
    "howitzer howitzers cannon mortar mortars pdr pdrs pounder pounders rocket rockets" },
  { SAND_SYMBOL_INFANTRY, "infantry infanterie infanteria inf foot pied dismounted" },
  { SAND_SYMBOL_CAVALRY,
    "cavalry cavalerie kavallerie caballeria cav horse cheval mounted hussar hussars hussards "
    "husaren dragoon dragoons dragons dragoner lancer lancers lanciers uhlan uhlans ulanen "
    "cuirassier cuirassiers kurassiere carabiniers chevau chevaulegers cossacks knights sowars "
    "yeomanry squadron" },
  { SAND_SYMBOL_ELEPHANTS, "elephant elephants" },
  { SAND_SYMBOL_TRANSPORT, "transport baggage mules" },
  { SAND_SYMBOL_INFANTRY,
    "line ligne light legere battalion bn fusilier fusiliers grenadier grenadiers guard guards "
    "rifles jager jagers jaeger landwehr militia highlanders musketeers voltigeurs tirailleurs "
    "skirmishers marines sepoys pikes pikemen archers spearmen troops sappers engineers" },
  { SAND_SYMBOL_LEADER,
    "leader commander command general gen marshal marechal colonel brigadier officer hq staff "
    "cinc character hero" },
};

/* From the smallest. */
static const char *const ranks[SAND_RANK_ARMY] = {
  "group battlegroup detachment",
  "brigade bde brig brigada",
  "division div divn divisional",
  "corps korps column",
  "wing",
  "army armee ejercito",
};

/* From the worst. */
static const char *const grades[] = {
  "raw green conscript conscripts militia levy levies recruit recruits poor untrained inexperienced",
  "trained regular regulars line average seasoned steady ordinary",
  "veteran veterans experienced crack superior",
  "elite guard guards",
};

char *
sand_import_dup_words (const char *text)
{
  g_autofree char *plain =
    g_str_is_ascii (text) ? g_strdup (text) : g_utf8_normalize (text, -1, G_NORMALIZE_ALL);
  GString *words = g_string_new (NULL);
  gboolean gap = FALSE;

  for (const char *p = plain; p != NULL && *p != '\0'; p = g_utf8_next_char (p))
    if (g_unichar_isalnum (g_utf8_get_char (p)))
      {
        g_string_append_unichar (g_string_append (words, gap ? "-" : ""),
                                 g_unichar_tolower (g_utf8_get_char (p)));
        gap = FALSE;
      }
    else if (!g_unichar_ismark (g_utf8_get_char (p)))
      gap = words->len > 0;
  return g_string_free (words, FALSE);
}

static GStrv
split_words (const char *text)
{
  g_autofree char *words = sand_import_dup_words (strlen (text) <= LONGEST_PHRASE ? text : "");

  return g_strsplit (words, "-", -1);
}

static gboolean
has_any (GStrv words, const char *wanted)
{
  for (guint i = 0; words[i] != NULL; i++)
    if (sand_words_include (wanted, words[i]))
      return TRUE;

  return FALSE;
}

static gboolean
is_word (const char *typed, const char *word)
{
  g_autofree char *a = NULL, *b = NULL;

  if (g_str_is_ascii (typed) && g_str_is_ascii (word))
    return sand_word_matches (typed, word);
  a = g_utf8_casefold (typed, -1);
  b = g_utf8_casefold (word, -1);
  return sand_word_matches (a, b);
}

gboolean
sand_import_is_term (const char *typed, const char *name, const char *label)
{
  return is_word (typed, name) || (label != NULL && (is_word (typed, label) || is_word (typed, _ (label))));
}

gboolean
sand_import_is_nothing (const char *cell)
{
  return *cell == '\0' || sand_words_include ("- -- --- – — n/a N/A n.a.", cell);
}

const char *
sand_import_find_arm (SandImport *self, const char *text)
{
  GPtrArray *kinds = sand_schema_get_kinds (sand_game_get_schema (self->game));
  g_auto (GStrv) words = split_words (text);

  for (gsize arm = 0; arm < G_N_ELEMENTS (arms); arm++)
    {
      if (!has_any (words, arms[arm].words))
        continue;
      for (guint i = 0; i < kinds->len; i++)
        if (sand_kind_get_info (kinds->pdata[i])->symbol == arms[arm].symbol)
          return sand_kind_get_name (kinds->pdata[i]);
      /* Horse artillery is not cavalry in a game with no guns. */
      if (arms[arm].symbol != SAND_SYMBOL_MACHINE_GUN)
        break;
    }
  return NULL;
}

guint
sand_import_get_rank (const char *text)
{
  g_auto (GStrv) words = split_words (text);

  /* "1st Brigade, 2nd Division" is a brigade. */
  for (guint rank = 0; rank < SAND_RANK_ARMY; rank++)
    if (has_any (words, ranks[rank]))
      return rank + 1;

  return 0;
}

guint
sand_import_get_grade (const char *text)
{
  g_auto (GStrv) words = split_words (text);

  for (guint grade = G_N_ELEMENTS (grades); grade > 0; grade--)
    if (has_any (words, grades[grade - 1]))
      return grade;

  return 0;
}

gboolean
sand_import_is_total (const char *text)
{
  g_auto (GStrv) words = split_words (text);

  return has_any (words, "total totals subtotal sum summe zwischensumme gesamt insgesamt totaux");
}

static char *
dup_key (const SandProperty *target, const char *cell)
{
  g_autofree char *folded = g_utf8_casefold (cell, -1);

  return g_strconcat (target->name, "=", folded, NULL);
}

/* "The French Army" and "French" are one. */
static char *
dup_nation (const char *text)
{
  g_auto (GStrv) words = split_words (text);
  GString *nation = g_string_new (NULL);

  for (guint i = 0; words[i] != NULL; i++)
    if (!sand_words_include ("the army forces force armee side", words[i]))
      g_string_append (nation, words[i]);
  return g_string_free (nation, FALSE);
}

static const char *
match_side (SandImport *self, const char *text)
{
  g_autofree char *nation = NULL;

  for (int loosely = 0; loosely < 2; loosely++, nation = nation != NULL ? nation : dup_nation (text))
    for (guint i = 0; i < sand_game_get_n_sides (self->game); i++)
      {
        SandSide *side = sand_game_get_side (self->game, i);
        g_autofree char *named = loosely ? dup_nation (sand_get_name (side)) : NULL;

        if (loosely ? *nation != '\0' && (g_str_equal (nation, named) || is_word (nation, sand_get_id (side)))
                    : is_word (text, sand_get_id (side)) || is_word (text, sand_get_name (side)))
          return sand_get_id (side);
      }
  return NULL;
}

const char *
sand_import_find_side (SandImport *self, const char *text)
{
  g_autofree char *key = dup_key (self->targets->side, text);
  const char *meaning = g_hash_table_lookup (self->meanings, key);

  return match_side (self, meaning != NULL ? meaning : text);
}

static const char *
find_term (SandImport *self, const SandProperty *target, const char *cell)
{
  g_autofree char *word = NULL;

  if (target->type == SAND_VALUE_SIDE)
    return match_side (self, cell);
  if (target->type != SAND_VALUE_BOOLEAN && target->choices == NULL)
    return NULL;

  word = sand_word_normalize (cell);
  if (target->type == SAND_VALUE_BOOLEAN)
    return sand_words_include ("y x 1 ✓ ✔", word) ? "true"
           : sand_words_include ("n 0", word)     ? "false"
                                                  : NULL;
  for (const SandChoice *choice = target->choices; choice->name != NULL; choice++)
    if (g_str_equal (word, choice->name))
      return choice->name;
  for (const SandChoice *choice = target->choices; choice->name != NULL; choice++)
    if (sand_import_is_term (cell, choice->name, choice->label)
        || (g_str_has_prefix (word, choice->name) && g_str_equal (word + strlen (choice->name), "s")))
      return choice->name;
  return target == &self->targets->kind ? sand_import_find_arm (self, cell) : NULL;
}

void
sand_import_set_meaning (SandImport *self, const SandProperty *target, const char *cell, const char *value)
{
  g_hash_table_insert (self->meanings, dup_key (target, cell), g_strdup (value));
}

char *
sand_import_dup_meaning (SandImport *self, const SandProperty *target, const char *cell)
{
  g_autofree char *key = g_hash_table_size (self->meanings) > 0 ? dup_key (target, cell) : NULL;
  const char *meaning = key != NULL ? g_hash_table_lookup (self->meanings, key) : NULL, *term;

  if (meaning == NULL && target->type == SAND_VALUE_TEXT)
    return g_strdup (cell);
  if (meaning == NULL)
    meaning = cell;
  term = sand_import_is_nothing (meaning) ? "" : find_term (self, target, meaning);
  return g_strdup (term != NULL ? term : meaning);
}

gboolean
sand_import_parse_number (const char *text, gboolean whole, double *number, gboolean *marked)
{
  /* "About", then the number, then marks, a letter, a word for men or a remark in brackets. */
  static const char pattern[] =
    "^(~|≈|ca?\\.?|approx\\.?|about)? *(?:([1-9][0-9]{0,2}(?:[,. '’][0-9]{3})+)(?![0-9])|([0-9]+(?:[.,][0-9]+)?)) *"
    "([^\\p{L}0-9]*|[a-e]|men|figs\\.?|figures|[(\\[][^()]*[)\\]])$";
  static GRegex *regex;
  g_autoptr (GMatchInfo) match = NULL;
  g_auto (GStrv) parts = NULL;
  g_autoptr (GString) digits = NULL;

  *marked = FALSE;
  if (text[strspn (text, "0123456789")] == '\0')
    return sand_number_parse (text, number, NULL);
  if (g_once_init_enter (&regex))
    g_once_init_leave (&regex, g_regex_new (pattern, G_REGEX_CASELESS, 0, NULL));
  if (strlen (text) > LONGEST_PHRASE || !g_regex_match (regex, text, 0, &match))
    return sand_number_parse (text, number, NULL);

  parts = g_match_info_fetch_all (match);
  *marked = *parts[1] != '\0' || *parts[4] != '\0';
  if (*parts[2] == '\0' || !whole)
    return sand_number_parse (*parts[2] != '\0' ? parts[2] : parts[3], number, NULL);
  digits = g_string_new (NULL);
  for (const char *p = parts[2]; *p != '\0'; p++)
    if (g_ascii_isdigit (*p))
      g_string_append_c (digits, *p);
  return sand_number_parse (digits->str, number, NULL);
}
