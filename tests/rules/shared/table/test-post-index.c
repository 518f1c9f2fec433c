/* The index of posts, against a search through every one.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-post-index.h"

#define MOST 3

/* Whole inches on a small table, so that many are equally near. */
static GArray *
scatter (GRand *rand, int count, int span)
{
  GArray *posts = g_array_new (FALSE, FALSE, sizeof (SandPost));

  for (int i = 0; i < count; i++)
    {
      SandPost post = { .is_unit = g_rand_int_range (rand, 0, 9) > 0 };

      post.at.x = g_rand_int_range (rand, 0, span);
      post.at.y = g_rand_int_range (rand, 0, span);
      post.radius = g_rand_int_range (rand, 0, 4) / 2.0;
      g_array_append_val (posts, post);
    }
  return posts;
}

static int
compare_gaps (gconstpointer a, gconstpointer b, gpointer from)
{
  double first = sand_post_get_gap (from, *(const SandPost *const *) a),
         second = sand_post_get_gap (from, *(const SandPost *const *) b);

  return (first > second) - (first < second);
}

static void
check_searches (GArray *posts, const SandPostIndex *index, SandPost *from, double inches)
{
  g_autoptr (GPtrArray) near = g_ptr_array_new ();
  const SandPost *found[MOST];
  int within = 0;

  for (guint i = 0; i < posts->len; i++)
    {
      SandPost *post = &g_array_index (posts, SandPost, i);

      within += post->is_unit && sand_point_distance (post->at, from->at) < inches;
      if (post->is_unit && sand_post_get_gap (from, post) <= inches)
        g_ptr_array_add (near, post);
    }
  g_ptr_array_sort_with_data (near, compare_gaps, from);

  g_assert_cmpint (sand_post_index_count_within (index, from->at, inches), ==, within);
  g_assert_cmpuint (sand_post_index_find_nearest (index, from, inches, found, MOST), ==,
                    MIN (near->len, MOST));
  for (guint i = 0; i < MIN (near->len, MOST); i++)
    g_assert_true (found[i] == near->pdata[i]);
}

static void
test_it_finds_what_a_full_search_does (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int count = 0; count < 500; count = count * 2 + 1)
    for (int span = 1; span < 300; span *= 4)
      {
        g_autoptr (GArray) posts = scatter (rand, count, span);
        g_autoptr (GArray) seekers = scatter (rand, 20, span + 10);
        g_autoptr (SandPostIndex) index = sand_post_index_new (posts);

        for (guint i = 0; i < seekers->len; i++)
          check_searches (posts, index, &g_array_index (seekers, SandPost, i), i == 0 ? G_MAXDOUBLE : i - 1);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/post-index/it finds what a full search does", test_it_finds_what_a_full_search_does);
  return g_test_run ();
}
