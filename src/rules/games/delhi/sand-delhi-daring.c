/* Whether an officer can bring himself to attack his own people, and who sees it (D12, D13).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-delhi-private.h"

gboolean
delhi_is_woman_or_child (SandPiece *target)
{
  return sand_has (target, KEY_PERSON) && sand_get_choice (target, KEY_PERSON) != DELHI_PERSON_MAN;
}

static SandPiece *
find_witness (SandPiece *officer, SandPiece *victim)
{
  g_autoptr (GPtrArray) others = delhi_dup_in_play (officer, KIND_OFFICER);

  for (guint i = 0; i < others->len; i++)
    {
      SandPiece *other = others->pdata[i];

      if (other != officer && other != victim && sand_count_cells (other, officer) != SAND_NO_ROUTE
          && (delhi_may_see (other, officer) || delhi_may_see (other, victim)))
        return other;
    }

  return NULL;
}

/* A test that is part of an open deed would tell the table his rating. */
gboolean
delhi_test_cad (SandResolution *r, SandPiece *officer)
{
  SandAudience audience = sand_confide (r, sand_deed_is_secret (r) ? SAND_EVERYONE : SAND_UMPIRE_ONLY);
  gboolean passed =
    sand_roll_test_under (r, officer, "D12 T", N_ ("Cad test"), sand_get_int (officer, KEY_CAD));

  if (passed)
    {
      sand_add_int (r, officer, KEY_CAD, 1);
      sand_explain (r, "D12 T", N_ ("Cad rating for {piece}: now {cad}"), officer,
                    sand_get_int (officer, KEY_CAD));
    }
  sand_confide (r, audience);
  return passed;
}

/* D12, D13: spends the point, and gives whether he goes through with it. Whatever he does to another officer
 * is an accident, which is a secret deed and brings nobody out of hiding. */
gboolean
delhi_dare (SandResolution *r, SandPiece *officer, SandPiece *target)
{
  gboolean accident = sand_is_kind (target, KIND_OFFICER);
  SandPiece *witness = accident ? find_witness (officer, target) : NULL;
  gboolean passed;

  if (target == officer)
    {
      sand_refuse (r, N_ ("{piece} cannot attack himself."), officer);
      return FALSE;
    }

  if (accident)
    {
      sand_keep_deed_secret (r, officer);
      sand_require (r, sand_knows_of (officer, target), NULL, N_ ("{target} is hidden from {piece}."), target,
                    officer);
    }
  else
    sand_attack_openly (r, officer, target);
  if (witness != NULL)
    sand_require (r, FALSE, "D13 T", N_ ("{witness} would see it."), witness);
  delhi_require_present (r, target);
  sand_require (r, !delhi_is_blind (target), "D17 R", N_ ("Nobody has seen {piece} yet."), target);
  delhi_spend (r, officer, 1);
  if (!accident && !delhi_is_woman_or_child (target))
    return TRUE;

  passed = delhi_test_cad (r, officer);
  if (!passed)
    {
      sand_outcome (r, &delhi_outcomes[DELHI_REFUSED]);
      sand_headline (r, N_ ("{piece} cannot bring himself to harm {target}"), officer, target);
    }
  return passed;
}
