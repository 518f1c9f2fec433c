/* Where a roll's result comes from: what was typed, the game's seed, scratch dice or an oracle.
 *
 * A generated die is a hash of the seed, the count of earlier steps that rolled, and the roll's key. So undo
 * and the same action throw the same dice, and typing one unit's dice shifts nobody else's.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-engine-private.h"

#define GOLDEN_GAMMA G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)

/* A roll that a rule has asked for. */
typedef struct
{
  SandEntity *roller;
  const char *citation;
  const char *purpose;
  SandDice dice;
  gboolean pass_only;
  const int *left;
  int n_left;
  SandFavour favours;
  SandThrown *thrown;  /* NULL unless the rule looks at the faces */
  gboolean goes_again; /* some of them may be rolled again */
} Call;

const SandProperty sand_roll_count_properties[] = {
  { "roll-count", N_ ("Steps That Rolled"), N_ ("With the seed, this decides the next dice."),
    .type = SAND_VALUE_INTEGER, .flags = SAND_INTERNAL, .initial = "0", .max = G_MAXINT },
  { 0 },
};

void
sand_count_rolls (SandResolution *r)
{
  if (r->n_rolls > 0)
    sand_set_int (r, r->game, KEY_ROLL_COUNT, sand_get_int (r->game, KEY_ROLL_COUNT) % G_MAXINT + 1);
}

guint64
sand_mix (guint64 x)
{
  x = (x ^ (x >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  x = (x ^ (x >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return x ^ (x >> 31);
}

static guint64
absorb (guint64 state, guint64 number)
{
  return sand_mix (state + GOLDEN_GAMMA + number);
}

static guint64
absorb_text (guint64 state, const char *text)
{
  for (; *text != '\0'; text++)
    state = (state ^ (guchar) *text) * G_GUINT64_CONSTANT (0x100000001b3);

  return absorb (state, 0);
}

static int
pick (gpointer data, int n_ways)
{
  guint64 *state = data;

  *state += GOLDEN_GAMMA;
  return (int) (sand_mix (*state) % (guint64) n_ways);
}

static int
generate (const Call *call, guint64 state, guint16 *faces)
{
  if (call->left != NULL)
    {
      int total = 0, index = 0;

      for (int i = 0; i < call->n_left; i++)
        total += call->left[i];
      for (int place = pick (&state, total); place >= call->left[index]; index++)
        place -= call->left[index];
      return index;
    }

  sand_dice_throw (&call->dice, pick, &state, faces);
  return sand_dice_read_faces (&call->dice, faces);
}

char *
sand_roll_dup_key (const char *roller, const char *purpose, guint occurrence)
{
  return g_strdup_printf ("%s|%s|%u", roller, purpose, occurrence);
}

static guint
count_occurrence (SandResolution *r, guint64 identity)
{
  gpointer key = GSIZE_TO_POINTER ((gsize) identity);
  guint occurrence;

  if (r->occurrences == NULL)
    r->occurrences = g_hash_table_new (NULL, NULL);

  occurrence = GPOINTER_TO_UINT (g_hash_table_lookup (r->occurrences, key)) + 1;
  g_hash_table_insert (r->occurrences, key, GUINT_TO_POINTER (occurrence));
  return occurrence;
}

gboolean
sand_has_real_dice (SandResolution *r)
{
  return r->request != NULL && !r->sets_real_dice_aside
         && (r->request->dice != NULL || r->request->typed != NULL || r->request->thrown != NULL
             || r->request->kept != NULL || r->request->fallen != NULL);
}

static gboolean
take_typed (SandResolution *r, const Call *call, SandRoll *roll)
{
  SandRequest *request = r->request;
  const char *text = request->typed != NULL ? g_hash_table_lookup (request->typed, roll->key) : NULL;
  g_autofree char *complaint = NULL;
  g_autofree char *face = NULL;
  g_autofree char *dice = NULL;
  g_autofree char *own = NULL;

  r->n_keys_used += text != NULL;
  if (call->thrown != NULL && call->thrown->typed != NULL)
    text = call->thrown->typed;
  if (text == NULL && request->dice != NULL && request->dice[r->n_dice_used] != NULL)
    text = request->dice[r->n_dice_used++];
  if (text == NULL)
    return FALSE;
  if (call->goes_again)
    {
      text = own = g_strdup (text);
      call->thrown->rest = sand_typed_faces_cut (own, call->dice.count);
    }
  if ((request->reads_faces || (call->thrown != NULL && call->thrown->is_second)) && call->dice.count == 1
      && call->dice.explodes == 0 && !sand_dice_is_draw (&call->dice))
    text = face = g_strconcat (text, "/", NULL);

  if (sand_typed_result_parse (text, &call->dice, call->n_left, &roll->result, &roll->faces, &complaint))
    return TRUE;

  /* After an objection that stands, the rule is only going through the motions. */
  dice = sand_dice_describe (&call->dice);
  if (r->question == NULL && (r->n_objections == 0 || request->forced))
    sand_resolution_fail (
      r, sand_format (N_ ("{purpose} ({dice}): {complaint}"), sand_term (call->purpose), dice, complaint));
  return FALSE;
}

static const SandRoll *
record (SandResolution *r, const Call *call, const SandRoll *result)
{
  SandRoll *roll = g_memdup2 (result, sizeof *result);
  SandLine line = { SAND_LINE_ROLL, r->audience, g_strdup (call->citation), .roll = roll };

  roll->purpose = g_strdup (call->purpose);
  if (call->roller != NULL)
    {
      roll->piece = g_strdup (sand_get_id (call->roller));
      roll->piece_name = g_strdup (sand_get_name (call->roller));
      line.audience &= sand_get_audience (call->roller);
    }

  g_array_append_val (r->step->lines, line);
  return roll;
}

static gboolean
is_thrown (SandResolution *r, const char *key)
{
  return r->mode == SAND_RUN_PLAY
         || (key != NULL && r->request->thrown != NULL && g_hash_table_contains (r->request->thrown, key));
}

static guint64
add_seed (SandResolution *r, guint64 state)
{
  state = absorb (absorb (state, sand_game_get_seed (r->game)), sand_get_int (r->game, KEY_ROLL_COUNT));
  /* A commitment may show dice without raising the count, so they must be no other request's, nor those of
   * its own later stages. */
  if (r->request != NULL && r->request->serial > 0)
    {
      state = absorb_text (state, r->request->giver != NULL ? r->request->giver : "");
      state = absorb (state, r->request->serial);
      state = absorb (state, r->request->fallen != NULL ? g_hash_table_size (r->request->fallen) : 0);
    }
  return absorb (state, r->request != NULL ? r->request->throws : -1);
}

static gboolean
asks_oracle (SandResolution *r)
{
  return r->mode == SAND_RUN_TRIAL && !r->has_outcome;
}

static void
keep_faces (const Call *call, const guint16 *faces)
{
  if (call->thrown == NULL)
    return;

  call->thrown->n_faces = sand_dice_count_thrown (&call->dice, faces);
  if (faces != NULL)
    memcpy (call->thrown->faces, faces, call->thrown->n_faces * sizeof *faces);
}

static int
consult (SandResolution *r, const Call *call)
{
  if (call->thrown != NULL)
    {
      call->thrown->n_faces =
        sand_dice_throw (&call->dice, sand_oracle_pick_face, r->oracle, call->thrown->faces);
      return sand_dice_read_faces (&call->dice, call->thrown->faces);
    }

  return sand_oracle_roll (r->oracle, &call->dice, call->pass_only, call->left, call->n_left);
}

static int
resolve (SandResolution *r, const Call *call)
{
  const char *id = call->roller != NULL ? sand_get_id (call->roller) : "";
  guint64 state = absorb_text (absorb_text (0, id), call->purpose);
  guint occurrence = count_occurrence (r, state);
  SandRoll roll = { .dice = call->dice, .favours = call->favours };
  gboolean awaited = FALSE;

  if (r->recording || sand_has_real_dice (r))
    roll.key = sand_roll_dup_key (id, call->purpose, occurrence);
  roll.typed = sand_has_real_dice (r) && take_typed (r, call, &roll);
  state = absorb (state, occurrence);

  if (!roll.typed)
    {
      guint16 faces[SAND_MAX_DICE];
      gboolean thrown = is_thrown (r, roll.key);

      r->n_keys_used += thrown && r->mode != SAND_RUN_PLAY;
      awaited = !thrown && r->mode == SAND_RUN_PREVIEW && !r->unsure;
      roll.result = !thrown && asks_oracle (r) ? consult (r, call)
                                               : generate (call, thrown ? add_seed (r, state) : state, faces);
      if ((r->recording || (call->thrown != NULL && call->thrown->n_faces == 0)) && call->left == NULL)
        roll.faces = g_memdup2 (faces, sand_dice_count_thrown (&call->dice, faces) * sizeof *faces);
      if (r->request != NULL && r->request->kept != NULL)
        sand_kept_dice_recall (r->request->kept, &roll, call->left, call->n_left);
      if (r->request != NULL && r->request->fallen != NULL && sand_request_recall_fallen (r->request, &roll))
        awaited = FALSE;
    }

  if (call->thrown != NULL && call->thrown->n_faces == 0)
    keep_faces (call, roll.faces);
  if (awaited)
    sand_resolution_doubt (r);

  if (r->recording)
    {
      const SandRoll *recorded = record (r, call, &roll);

      r->next_roll = awaited ? recorded : r->next_roll;
    }
  else
    {
      g_free (roll.key);
      g_free (roll.faces);
    }

  return roll.result;
}

/* Gives TRUE, with the result, for dice that need no rolling. */
static gboolean
is_foregone (SandResolution *r, const SandDice *dice, int *result)
{
  double chance =
    dice->type != SAND_DICE_SUM && sand_dice_is_plain (dice) ? sand_dice_get_chance (dice) : 0.5;
  int most = SAND_MAX_DICE / (1 + dice->explodes);

  if (dice->count > most)
    sand_refuse (r, N_ ("This needs {count} dice, and the limit for one roll is {limit}."), dice->count,
                 most);

  if (dice->count <= 0 || dice->count > most)
    *result = dice->bonus;
  else if ((chance > 0 && chance < 1) || dice->wants_faces)
    return FALSE;
  else if (sand_dice_is_pool (dice))
    *result = chance > 0 ? dice->count : 0;
  else
    *result = sand_dice_get_face (dice, 0);

  return TRUE;
}

static int
make_call (SandResolution *r, const Call *call)
{
  int result;

  if (call->left == NULL && is_foregone (r, &call->dice, &result))
    return result;

  r->n_rolls++;
  return asks_oracle (r) && !sand_has_real_dice (r) ? consult (r, call) : resolve (r, call);
}

int
sand_roll (SandResolution *r,
           SandAnyEntity roller,
           const char *citation,
           const char *purpose,
           const SandDice *dice)
{
  g_return_val_if_fail (r != NULL, 0);

  return make_call (r, &(Call){ roller.base, citation, purpose, .dice = *dice });
}

int
sand_resolution_throw (SandResolution *r, const SandThrow *throw, SandThrown *thrown)
{
  Call call = { throw->roller, throw->citation,           throw->purpose,
                throw->dice,   .favours = throw->favours, .goes_again = throw->again != SAND_AGAIN_NONE };

  if (call.goes_again || thrown->is_second || throw->dice.wants_faces)
    call.thrown = thrown;
  return make_call (r, &call);
}

gboolean
sand_throw_is_given (SandResolution *r, const SandThrow *throw)
{
  g_return_val_if_fail (r != NULL, FALSE);

  const char *id = throw->roller != NULL ? sand_get_id (throw->roller) : "";
  gsize identity = absorb_text (absorb_text (0, id), throw->purpose);
  g_autofree char *key = NULL;
  guint n_earlier;

  if (!sand_has_real_dice (r))
    return FALSE;

  n_earlier = r->occurrences != NULL
                ? GPOINTER_TO_UINT (g_hash_table_lookup (r->occurrences, GSIZE_TO_POINTER (identity)))
                : 0;
  key = sand_roll_dup_key (id, throw->purpose, n_earlier + 1);
  return (r->request->dice != NULL && r->request->dice[r->n_dice_used] != NULL)
         || sand_request_get_typed_roll (r->request, key) != NULL || is_thrown (r, key);
}

int
sand_roll_favouring (SandResolution *r,
                     SandFavour favours,
                     SandAnyEntity roller,
                     const char *citation,
                     const char *purpose,
                     const SandDice *dice)
{
  g_return_val_if_fail (r != NULL, 0);

  return make_call (r, &(Call){ roller.base, citation, purpose, .dice = *dice, .favours = favours });
}

int
sand_roll_pool (SandResolution *r,
                SandAnyEntity roller,
                const char *citation,
                const char *purpose,
                int count,
                int need)
{
  g_return_val_if_fail (r != NULL, 0);

  return sand_roll (r, roller, citation, purpose, &(SandDice){ SAND_DICE_POOL, count, 6, need, .bonus = 0 });
}

int
sand_roll_pool_under (SandResolution *r,
                      SandAnyEntity roller,
                      const char *citation,
                      const char *purpose,
                      int count,
                      int need)
{
  g_return_val_if_fail (r != NULL, 0);

  return sand_roll (r, roller, citation, purpose,
                    &(SandDice){ SAND_DICE_POOL_UNDER, count, 6, need, .bonus = 0 });
}

gboolean
sand_roll_test (SandResolution *r, SandAnyEntity roller, const char *citation, const char *purpose, int need)
{
  g_return_val_if_fail (r != NULL, FALSE);

  return make_call (
           r,
           &(Call){
             roller.base, citation, purpose, { SAND_DICE_TEST, 1, 6, need, .bonus = 0 }, .pass_only = TRUE })
         >= need;
}

gboolean
sand_roll_test_under (SandResolution *r,
                      SandAnyEntity roller,
                      const char *citation,
                      const char *purpose,
                      int need)
{
  g_return_val_if_fail (r != NULL, FALSE);

  return make_call (r, &(Call){ roller.base,
                                citation,
                                purpose,
                                { SAND_DICE_TEST_UNDER, 1, 6, need, .bonus = 0 },
                                .pass_only = TRUE })
         <= need;
}

int
sand_roll_sum (SandResolution *r,
               SandAnyEntity roller,
               const char *citation,
               const char *purpose,
               int count,
               int sides)
{
  g_return_val_if_fail (r != NULL, 0);

  return sand_roll (r, roller, citation, purpose, &(SandDice){ SAND_DICE_SUM, count, sides, 0, .bonus = 0 });
}

int
sand_roll_opposed (SandResolution *r,
                   const char *citation,
                   const char *purpose,
                   SandPool *pools,
                   guint n_pools)
{
  g_return_val_if_fail (r != NULL, 0);

  gboolean as_one = asks_oracle (r) && !sand_has_real_dice (r);
  int margin = 0;

  for (guint i = 0; i < n_pools; i++)
    {
      SandDice dice = { SAND_DICE_POOL, pools[i].count, 6, pools[i].need, .bonus = 0 };

      if (!as_one)
        pools[i].hits = sand_roll (r, pools[i].roller, citation, purpose, &dice);
      else if (!is_foregone (r, &dice, &pools[i].hits))
        pools[i].hits = -1;
    }

  if (as_one)
    sand_oracle_contest (r->oracle, pools, n_pools);

  for (guint i = 0; i < n_pools; i++)
    margin += pools[i].against ? -pools[i].hits : pools[i].hits;

  return margin;
}

/* Only a typed result can be one that is gone. The real pack may well be right, so the umpire can allow it.
 */
static int
require_left (SandResolution *r, const Call *call, int drawn)
{
  if (call->dice.type == SAND_DICE_CARD)
    sand_require (r, call->left[drawn] > 0, call->citation, N_ ("{card} has been turned already."),
                  sand_card_term (drawn));
  else
    sand_require (r, call->left[drawn] > 0, call->citation, N_ ("Every {number} has been drawn already."),
                  drawn);

  return drawn;
}

static int
draw (SandResolution *r, const Call *call)
{
  for (int i = 0; i < call->n_left; i++)
    if (call->left[i] > 0)
      return require_left (r, call, make_call (r, call));

  sand_refuse (r, N_ ("There is nothing left to draw."));
  return 0;
}

SandCard
sand_draw_card (SandResolution *r,
                SandAnyEntity roller,
                const char *citation,
                const char *purpose,
                const int left[SAND_N_CARDS])
{
  g_return_val_if_fail (r != NULL, SAND_NO_CARD);

  return draw (r, &(Call){ roller.base,
                           citation,
                           purpose,
                           { .type = SAND_DICE_CARD, .count = 1 },
                           .left = left,
                           .n_left = SAND_N_CARDS });
}

int
sand_draw_counter (SandResolution *r,
                   SandAnyEntity roller,
                   const char *citation,
                   const char *purpose,
                   const int *left,
                   int n_left)
{
  g_return_val_if_fail (r != NULL, 0);

  return draw (r, &(Call){ roller.base,
                           citation,
                           purpose,
                           { .type = SAND_DICE_COUNTER, .count = 1 },
                           .left = left,
                           .n_left = n_left });
}
