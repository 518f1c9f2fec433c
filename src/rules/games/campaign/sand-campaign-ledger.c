/* The count of men: the fit, the wounded and the dead (C11).
 *
 * Every rule that adds or removes men books them under recruits, captures or the dead. Whatever the books do
 * not explain can only be the umpire's doing, and shows as corrections.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-campaign-private.h"

static const SandChoice wounds[] = {
  { "light", N_ ("Light wounds") },
  { "heavy", N_ ("Heavy wounds") },
  { "sick", N_ ("Sick") },
  {},
};

static const SandProperty entry_fields[] = {
  { "men", N_ ("Men"), .type = SAND_VALUE_INTEGER, .flags = SAND_REQUIRED },
  { "wound", N_ ("Wound"), .type = SAND_VALUE_CHOICE, .initial = "light", .choices = wounds },
  { "months", N_ ("Month’s Ends to Wait"), .type = SAND_VALUE_INTEGER, .initial = "1", .min = 1, .max = 100 },
  { "militia", N_ ("Militia Of"),
    N_ ("The name of the parish that they were hurt defending, before it was taken."),
    .type = SAND_VALUE_TEXT },
  {},
};
static const SandProperty entry_item = { .type = SAND_VALUE_RECORD, .fields = entry_fields };

static int
get_field (const SandValue *entry, SandAnyKey key)
{
  return sand_value_get_int (sand_value_get_field (entry, key));
}

int
campaign_count_fit (SandAnyEntity party)
{
  g_autoptr (GPtrArray) parishes = campaign_dup_holdings (party, KIND_PARISH);
  gint64 fit = 0;

  for (guint i = 0; i < parishes->len; i++)
    fit += sand_get_int (parishes->pdata[i], KEY_FIT);

  return (int) MIN (fit, (gint64) SAND_MAX_NUMBER);
}

int
campaign_count_wounded (SandAnyEntity party)
{
  SandValue *list = sand_get (party, KEY_SICK_LIST);
  gint64 men = 0;

  for (guint i = 0; i < sand_value_get_length (list); i++)
    men += get_field (sand_value_get_item (list, i), FIELD_MEN);

  return (int) MIN (men, (gint64) SAND_MAX_NUMBER);
}

int
campaign_get_return_week (SandGame *game, const SandValue *entry)
{
  return sand_get_int (game, KEY_MONTH_ENDS)
         + CAMPAIGN_WEEKS_IN_MONTH * (get_field (entry, FIELD_MONTHS) - 1);
}

/* C7: adds or removes men in proportion to each parish's @weight, largest remainder first, and then by id. */
static void
share_out (SandResolution *r, SandAnyEntity party, int men, const SandIntKey *weight)
{
  g_autoptr (GPtrArray) parishes = campaign_dup_holdings (party, KIND_PARISH);
  g_autofree gint64 *remainders = g_new0 (gint64, parishes->len + 1);
  int sign = men < 0 ? -1 : 1, left = ABS (men);
  gint64 total = 0;

  for (guint i = 0; i < parishes->len; i++)
    total += sand_get_int (parishes->pdata[i], weight);

  for (guint i = 0; i < parishes->len; i++)
    {
      gint64 due = (gint64) ABS (men) * (total > 0 ? sand_get_int (parishes->pdata[i], weight) : 1);
      int share = (int) (due / (total > 0 ? total : parishes->len));

      remainders[i] = due % MAX (total, 1);
      left -= share;
      if (share > 0)
        sand_add_int (r, parishes->pdata[i], KEY_FIT, sign * share);
    }

  for (; left > 0 && parishes->len > 0; left--)
    {
      guint largest = 0;

      for (guint i = 1; i < parishes->len; i++)
        if (remainders[i] > remainders[largest]
            || (remainders[i] == remainders[largest]
                && strcmp (sand_get_id (parishes->pdata[i]), sand_get_id (parishes->pdata[largest])) < 0))
          largest = i;
      remainders[largest] = -1;
      sand_add_int (r, parishes->pdata[largest], KEY_FIT, sign);
    }
}

static int
take_men (SandResolution *r, SandAnyEntity party, int wanted)
{
  int fit = campaign_count_fit (party), men = MIN (wanted, fit);
  SandAudience earlier = sand_confide (r, campaign_get_party_audience (party));

  if (men < wanted)
    sand_explain (r, "C7 R", NP_ ("{party} has only {n} fit man", "{party} has only {n} fit men"), party.base,
                  fit);
  sand_confide (r, earlier);
  share_out (r, party, -men, KEY_FIT);

  return men;
}

int
campaign_kill (SandResolution *r, SandAnyEntity party, int men)
{
  men = take_men (r, party, men);
  if (SAND_IS_SIDE (party.base))
    sand_add_int (r, party, KEY_DEAD, men);

  return men;
}

static SandValue *
new_entry (int men, int wound, int months, const char *militia)
{
  return sand_value_new_record (
    entry_fields, (SandValue *[]){ sand_value_new_int (men), sand_value_new_choice (wounds, wound),
                                   sand_value_new_int (months), sand_value_new_text (militia) });
}

static int
get_wound (const SandValue *entry)
{
  return sand_value_get_choice (sand_value_get_field (entry, FIELD_WOUND));
}

/* C3 */
static void
adopt_wounded (SandResolution *r, SandPiece *parish, SandSide *side)
{
  SandValue *list = sand_get (parish, KEY_SICK_LIST);
  int men = campaign_count_wounded (parish);
  SandAudience earlier;

  if (men == 0)
    return;

  for (guint i = 0; i < sand_value_get_length (list); i++)
    {
      SandValue *entry = sand_value_get_item (list, i);

      sand_set (r, side, KEY_SICK_LIST,
                sand_value_append (sand_get (side, KEY_SICK_LIST),
                                   new_entry (get_field (entry, FIELD_MEN), get_wound (entry),
                                              get_field (entry, FIELD_MONTHS), sand_get_name (parish))));
    }
  sand_set (r, parish, KEY_SICK_LIST, NULL);
  sand_add_int (r, side, KEY_CAPTURES, men);
  earlier = sand_confide (r, sand_side_get_audience (side));
  sand_announce (r, "C3 R",
                 NP_ ("{n} wounded militiaman of {parish} joins the sick list of {side}",
                      "{n} wounded militiamen of {parish} join the sick list of {side}"),
                 men, parish, side);
  sand_confide (r, earlier);
}

/* C11; the sick miss the month's end at which they fall ill (C7). */
int
campaign_wound (SandResolution *r, SandAnyEntity party, int men, CampaignWound wound)
{
  men = take_men (r, party, men);
  if (men > 0)
    sand_set (r, party, KEY_SICK_LIST,
              sand_value_append (sand_get (party, KEY_SICK_LIST),
                                 new_entry (men, wound, wound == CAMPAIGN_WOUND_LIGHT ? 1 : 2, NULL)));

  return men;
}

/* C11. A faction with no parish left has nowhere to send its men, so they wait. */
static void
heal (SandResolution *r, SandAnyEntity party)
{
  g_autoptr (GPtrArray) waiting = g_ptr_array_new ();
  SandValue *list = sand_get (party, KEY_SICK_LIST);
  SandAudience earlier;
  gboolean homeless;
  int men = campaign_count_wounded (party);

  if (men == 0)
    return;

  homeless = campaign_count_holdings (party, KIND_PARISH) == 0;
  for (guint i = 0; i < sand_value_get_length (list); i++)
    {
      SandValue *entry = sand_value_get_item (list, i);

      if (get_field (entry, FIELD_MONTHS) > 1 || homeless)
        g_ptr_array_add (waiting,
                         new_entry (get_field (entry, FIELD_MEN), get_wound (entry),
                                    MAX (1, get_field (entry, FIELD_MONTHS) - 1),
                                    sand_value_get_text (sand_value_get_field (entry, FIELD_MILITIA))));
    }
  sand_set (r, party, KEY_SICK_LIST,
            waiting->len > 0 ? sand_value_new_list ((SandValue **) waiting->pdata, waiting->len) : NULL);

  men -= campaign_count_wounded (party);
  share_out (r, party, men, KEY_POPULATION);
  earlier = sand_confide (r, campaign_get_party_audience (party));
  if (men > 0)
    sand_announce (
      r, "C11 R",
      NP_ ("{party} has {n} man back from the sick list", "{party} has {n} men back from the sick list"),
      party.base, men);
  sand_confide (r, earlier);
}

void
campaign_heal (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  GPtrArray *parishes = sand_game_get_pieces_of_kind (game, KIND_PARISH);

  for (guint i = 0; i < parishes->len; i++)
    if (sand_has (parishes->pdata[i], KEY_SIDE))
      adopt_wounded (r, parishes->pdata[i], sand_get_side (parishes->pdata[i], KEY_SIDE));
    else
      heal (r, parishes->pdata[i]);
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    heal (r, sand_game_get_side (game, i));
}

static SandValue *
derive_fit (SandEntity *side)
{
  return sand_value_new_int (campaign_count_fit (side));
}

static SandValue *
derive_wounded (SandEntity *party)
{
  return sand_value_new_int (campaign_count_wounded (party));
}

static SandValue *
derive_corrections (SandEntity *side)
{
  int booked = sand_get_int (side, KEY_STARTING_MEN) + sand_get_int (side, KEY_RECRUITS)
               + sand_get_int (side, KEY_CAPTURES) - sand_get_int (side, KEY_DEAD);

  return sand_value_new_int (campaign_count_fit (side) + campaign_count_wounded (side) - booked);
}

static const SandProperty side_properties[] = {
  { "fit", N_ ("Fit Men"), .type = SAND_VALUE_INTEGER, .flags = SAND_OWNER_SEES, .derive = derive_fit },
  { "wounded", N_ ("Wounded"), .type = SAND_VALUE_INTEGER, .flags = SAND_OWNER_SEES,
    .derive = derive_wounded },
  { "starting-men", N_ ("Men at the Start"), .type = SAND_VALUE_INTEGER,
    .flags = SAND_OWNER_SEES | SAND_MINOR },
  { "recruits", N_ ("Recruits"), .type = SAND_VALUE_INTEGER, .flags = SAND_OWNER_SEES | SAND_MINOR,
    .initial = "0" },
  { "captures", N_ ("Captures"), N_ ("Men who came with parishes, less those who went with them."),
    SAND_VALUE_INTEGER, .flags = SAND_OWNER_SEES | SAND_MINOR, .initial = "0", .min = -SAND_MAX_NUMBER },
  { "dead", N_ ("Dead"), .type = SAND_VALUE_INTEGER, .flags = SAND_OWNER_SEES | SAND_MINOR, .initial = "0" },
  { "corrections", N_ ("Corrections"), N_ ("Men that the umpire has added or struck off."),
    SAND_VALUE_INTEGER, .flags = SAND_OWNER_SEES | SAND_MINOR, .min = -SAND_MAX_NUMBER,
    .derive = derive_corrections },
  {},
};

static const SandProperty party_properties[] = {
  { "sick-list", N_ ("Sick List"), N_ ("The wounded, and how long they will be away."), SAND_VALUE_LIST,
    .flags = SAND_OWNER_SEES | SAND_MINOR, .item = &entry_item },
  {},
};

static void
correct (SandResolution *r)
{
  SandSide *side = sand_argument_side (r, ARG_SIDE);
  int men = sand_argument_int (r, ARG_MEN);

  if (men == 0)
    sand_refuse (r, N_ ("Give the men to add, or with a minus sign, to strike off."));
  else if (-men > campaign_count_fit (side))
    sand_refuse (r, NP_ ("{side} has only {n} fit man.", "{side} has only {n} fit men."), side,
                 campaign_count_fit (side));
  else if (campaign_count_holdings (side, KIND_PARISH) == 0)
    sand_refuse (r, N_ ("{side} has no parish to put them in."), side);
  else
    share_out (r, side, men, men < 0 ? KEY_FIT : KEY_POPULATION);

  sand_confide (r, sand_side_get_audience (side));
  sand_mark_ruling (r);
  sand_headline (r,
                 men < 0 ? NP_ ("{n} man is struck off the books of {side}: {reason}",
                                "{n} men are struck off the books of {side}: {reason}")
                         : NP_ ("{n} man is added to the books of {side}: {reason}",
                                "{n} men are added to the books of {side}: {reason}"),
                 ABS (men), side,
                 sand_has_argument (r, ARG_TEXT) ? sand_arg_text (sand_argument_text (r, ARG_TEXT))
                                                 : sand_term (N_ ("a correction")));
}

static const SandArgument correct_arguments[] = {
  { .property = { "side", N_ ("Faction"), .type = SAND_VALUE_SIDE, .flags = SAND_REQUIRED } },
  { .property = { "men", N_ ("Men"), N_ ("How many to add, or with a minus sign, to strike off."),
                  SAND_VALUE_INTEGER, .flags = SAND_REQUIRED, .min = -100000, .max = 100000 } },
  { .property = { "text", N_ ("Reason"), .type = SAND_VALUE_TEXT } },
  {},
};

static void
prepare (SandResolution *r, SandEntity *entity)
{
  if (SAND_IS_SIDE (entity) && !sand_has (entity, KEY_STARTING_MEN))
    sand_set_int (r, entity, KEY_STARTING_MEN, sand_get_int (entity, KEY_CORRECTIONS));
}

/* However a parish comes to a faction, its wounded come too. */
static void
settle (SandResolution *r, SandEntity *entity)
{
  if (SAND_IS_PIECE (entity) && sand_has (entity, KEY_SICK_LIST) && sand_has (entity, KEY_SIDE))
    adopt_wounded (r, SAND_PIECE (entity), sand_get_side (entity, KEY_SIDE));
}

void
campaign_add_ledger (SandRules *rules)
{
  static const SandAction action = { "correct",
                                     N_ ("Correct the Ledger"),
                                     N_ ("Mend an old error with a new entry, and undo nothing."),
                                     .flags = SAND_ACTION_UMPIRE | SAND_ACTION_OCCASIONAL,
                                     correct_arguments,
                                     .run = correct };
  static const SandChapter chapter = { .prepare = prepare, .settle = settle };

  sand_rules_add_properties (rules, SAND_SCOPE_SIDE, side_properties);
  sand_rules_add_properties (rules, SAND_SCOPE_SIDE, party_properties);
  sand_kind_add_properties (sand_schema_get_kind (SAND_SCHEMA (rules), KIND_PARISH), party_properties);
  sand_rules_add_action (rules, &action);
  sand_rules_add_chapter (rules, &chapter);
}
