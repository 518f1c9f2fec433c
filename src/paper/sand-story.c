/* Telling a game's turning points: its leading news and what caused it, and how the losses swung.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-story.h"

#include "sand-news.h"
#include "sand-numbers.h"

/* In a turn with more than this, only the weightiest steps are told one by one. */
#define MOST_SCENES 4
/* A step with more leading news than this is summed up with the rest of its turn. */
#define MOST_LINES 4

/* A step, and its leading news. */
typedef struct
{
  SandStep *step;
  GPtrArray *lines;
  guint weight;
  gboolean told;
} Scene;

struct _SandStory
{
  SandView *view;
  GPtrArray *paragraphs; /* of GString */
  GArray *scenes;        /* of the open turn */
  int lost[SAND_MAX_SIDES];
  int worst_off;      /* the index of the side that has lost most, or -1 */
  GString *costliest; /* the paragraph of the turn in which most was lost… */
  int greatest_toll;  /* …which was this much */
  int n_tolls;
};

static void
clear_scene (gpointer scene)
{
  g_ptr_array_unref (((Scene *) scene)->lines);
}

static void
free_paragraph (gpointer paragraph)
{
  g_string_free (paragraph, TRUE);
}

SandStory *
sand_story_new (SandView *view)
{
  SandStory *self = g_new0 (SandStory, 1);

  self->view = view;
  self->paragraphs = g_ptr_array_new_with_free_func (free_paragraph);
  self->scenes = g_array_new (FALSE, FALSE, sizeof (Scene));
  g_array_set_clear_func (self->scenes, clear_scene);
  self->worst_off = -1;
  return self;
}

void
sand_story_free (SandStory *self)
{
  g_ptr_array_unref (self->paragraphs);
  g_array_unref (self->scenes);
  g_free (self);
}

static Scene *
get_scene (SandStory *self, guint index)
{
  return &g_array_index (self->scenes, Scene, index);
}

/* Pieces too slight for a number come and go all the time. */
static gboolean
is_slight_arrival (SandStory *self, const SandLine *line)
{
  SandPiece *piece = sand_view_lookup_piece (self->view, sand_message_get_piece (line->message, 0));

  return line->weight == SAND_WEIGHT_ARRIVAL && piece != NULL && sand_piece_get_number (piece) == 0;
}

void
sand_story_note (SandStory *self, SandStep *step, const SandLine *line)
{
  Scene *scene;

  if (line->weight < SAND_WEIGHT_LEADING || is_slight_arrival (self, line))
    return;
  if (self->scenes->len == 0 || get_scene (self, self->scenes->len - 1)->step != step)
    g_array_append_val (self->scenes, ((Scene){ .step = step, .lines = g_ptr_array_new () }));

  scene = get_scene (self, self->scenes->len - 1);
  g_ptr_array_add (scene->lines, (gpointer) line);
  scene->weight = MAX (scene->weight, line->weight);
}

/* Takes @words, and gives them a full stop unless they end in a mark of their own. */
static void
append_sentence (GString *paragraph, char *words)
{
  g_autofree char *owned = g_strstrip (words);
  const char *last = g_utf8_find_prev_char (owned, strchr (owned, '\0'));

  if (last != NULL)
    g_string_append_printf (paragraph, "%s%s%s", paragraph->len > 0 ? " " : "", owned,
                            g_utf8_strchr (".!?…”。", -1, g_utf8_get_char (last)) != NULL ? "" : ".");
}

/* The weightiest, and of those the earliest. */
static void
choose_scenes (SandStory *self)
{
  guint room = MOST_SCENES;

  for (guint weight = SAND_N_WEIGHTS; weight-- > SAND_WEIGHT_LEADING;)
    for (guint i = 0; room > 0 && i < self->scenes->len; i++)
      if (get_scene (self, i)->weight == weight && get_scene (self, i)->lines->len <= MOST_LINES)
        {
          get_scene (self, i)->told = TRUE;
          room--;
        }
}

/* A headline that names a piece says what brought the news about. Any other only moves the game on. */
static void
tell_scene (const Scene *scene, GString *paragraph)
{
  SandMessage *headline = scene->step->headline;
  g_autofree char *cause = headline != NULL && sand_message_get_piece (headline, 0) != NULL
                             ? sand_message_translate (headline)
                             : g_strdup ("");
  g_autoptr (GPtrArray) lines = sand_news_dup_gravest (scene->lines);

  append_sentence (paragraph, g_strdup (cause));
  for (guint i = 0; i < lines->len; i++)
    {
      g_autofree char *words = sand_line_translate (lines->pdata[i]);

      if (!g_str_has_suffix (cause, words))
        append_sentence (paragraph, g_steal_pointer (&words));
    }
}

static void
tell_news (SandStory *self, GString *paragraph)
{
  g_autoptr (GPtrArray) all = g_ptr_array_new ();
  g_autoptr (GPtrArray) rest = NULL;
  g_auto (GStrv) summary = NULL;

  choose_scenes (self);
  for (guint i = 0; i < self->scenes->len; i++)
    g_ptr_array_extend (all, get_scene (self, i)->lines, NULL, NULL);
  rest = sand_news_dup_gravest (all);

  for (guint i = 0; i < self->scenes->len; i++)
    if (get_scene (self, i)->told)
      {
        tell_scene (get_scene (self, i), paragraph);
        for (guint j = 0; j < get_scene (self, i)->lines->len; j++)
          g_ptr_array_remove (rest, get_scene (self, i)->lines->pdata[j]);
      }

  summary = sand_news_summarise (self->view, rest);
  for (guint i = 0; summary[i] != NULL; i++)
    append_sentence (paragraph, g_strdup (summary[i]));
}

/* -1 if no side has lost more than each of the others. */
static int
find_worst_off (const int *lost, guint n_sides)
{
  int worst = -1, most = 0;

  for (guint i = 0; i < n_sides; i++)
    if (lost[i] >= most)
      {
        worst = lost[i] > most ? (int) i : -1;
        most = lost[i];
      }
  return worst;
}

/* Gives the strength that was lost in the turn. It is told only beside other news, or when the tide turns. */
static int
tell_toll (SandStory *self, const int *lost, GString *paragraph)
{
  SandGame *game = sand_view_get_game (self->view);
  int worst = find_worst_off (lost, sand_game_get_n_sides (game)), toll = 0;
  gboolean turned = worst >= 0 && self->worst_off >= 0 && worst != self->worst_off;
  g_autoptr (GString) tolls = g_string_new (NULL);

  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    if (lost[i] > self->lost[i])
      {
        g_string_append_printf (tolls, "%s%s %d", toll > 0 ? ", " : "",
                                sand_get_name (sand_game_get_side (game, i)), lost[i] - self->lost[i]);
        toll += lost[i] - self->lost[i];
        self->lost[i] = lost[i];
      }

  if (toll > 0 && (paragraph->len > 0 || turned || self->n_tolls == 0))
    append_sentence (paragraph,
                     sand_format (self->n_tolls == 0 ? N_ ("First blood, in strength lost: {losses}")
                                                     : N_ ("Strength lost: {losses}"),
                                  tolls->str));
  if (turned)
    append_sentence (paragraph, sand_format (N_ ("The tide turned against {side}, who had now lost the most"),
                                             sand_game_get_side (game, worst)));
  self->worst_off = worst >= 0 ? worst : self->worst_off;
  self->n_tolls += toll > 0;
  return toll;
}

void
sand_story_close_turn (SandStory *self, const char *heading, const int *lost)
{
  g_autoptr (GString) body = g_string_new (NULL);
  GString *paragraph = NULL;
  int toll;

  tell_news (self, body);
  toll = tell_toll (self, lost, body);
  g_array_set_size (self->scenes, 0);
  if (body->len > 0)
    {
      paragraph = g_string_new (NULL);
      append_sentence (paragraph, g_strdup (heading));
      append_sentence (paragraph, g_strdup (body->str));
      g_ptr_array_add (self->paragraphs, paragraph);
    }
  if (toll > self->greatest_toll)
    {
      self->greatest_toll = toll;
      self->costliest = paragraph;
    }
}

void
sand_story_add_to_paper (SandStory *self, SandPaperContent *paper)
{
  if (self->costliest != NULL && self->n_tolls > 2)
    append_sentence (self->costliest, g_strdup (_ ("The fighting was never costlier.")));

  sand_paper_content_add (paper, SAND_BLOCK_HEADING, self->paragraphs->len > 0 ? _ ("Turning Points") : NULL);
  for (guint i = 0; i < self->paragraphs->len; i++)
    sand_paper_content_add (paper, SAND_BLOCK_PROSE, ((GString *) self->paragraphs->pdata[i])->str);
}
