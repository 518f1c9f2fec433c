/* Writing to the terminal.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <stdio.h>

#include "sand-cli.h"

#include "sand-seats.h"

static void G_GNUC_PRINTF (2, 0) print_line (FILE *stream, const char *format, va_list arguments)
{
  g_autofree char *raw = g_strdup_vprintf (format, arguments);
  g_autofree char *text = g_utf8_make_valid (raw, -1);
  g_autoptr (GString) line = g_string_new (NULL);

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      g_string_append_unichar (line, g_unichar_iscntrl (c) && c != '\n' && c != '\t' ? 0xfffd : c);
    }

  fprintf (stream, "%s\n", line->str);
}

void
sand_print (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  print_line (stdout, format, arguments);
  va_end (arguments);
}

void
sand_print_error (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  print_line (stderr, format, arguments);
  va_end (arguments);
}

void
sand_print_json (SandNode *node)
{
  g_autofree char *text = sand_json_print (node);

  fputs (text, stdout);
}

static void
print_working (const SandLine *line)
{
  const SandChoice *mark = sand_mark_get_term (sand_citation_get_mark (line->citation));
  g_autofree char *rule = sand_citation_dup_rule (line->citation);
  g_autofree char *text = sand_line_translate (line);
  g_autoptr (GString) out = g_string_new (NULL);
  int n_faces = line->roll != NULL ? sand_dice_count_thrown (&line->roll->dice, line->roll->faces) : 0;

  if (line->type == SAND_LINE_OBJECTION)
    g_string_append_printf (out, _ ("Allowed anyway: %s"), text);
  else
    g_string_append (out, text);

  for (int i = 0; n_faces > 1 && line->roll->dice.names == NULL && i < n_faces; i++)
    g_string_append_printf (out, "%s%d%s", i == 0 ? " (" : "/", line->roll->faces[i],
                            i == n_faces - 1 ? ")" : "");

  if (rule != NULL)
    g_string_append_printf (out, "  [%s%s%s]", rule, mark != NULL ? ", " : "",
                            mark != NULL ? _ (mark->label) : "");
  sand_print ("  %s %s", line->type == SAND_LINE_NEWS ? "!" : " ", out->str);
}

void
sand_print_lines (SandView *view, SandStep *step)
{
  for (guint i = 0; i < step->lines->len; i++)
    if (sand_view_is_among (view, g_array_index (step->lines, SandLine, i).audience))
      print_working (&g_array_index (step->lines, SandLine, i));
}

void
sand_print_step (SandView *view, SandStep *step, const char *prefix)
{
  g_autofree char *headline = sand_step_dup_headline (step);
  g_autoptr (GString) marks = g_string_new (NULL);

  if (step->ruling && sand_view_is_umpire (view))
    g_string_append_printf (marks, "  [%s]", step->throws > 0 ? _ ("rolled again") : _ ("umpire’s ruling"));
  if (step->giver != NULL && sand_view_is_umpire (view))
    g_string_append_printf (marks, "  [%s]", sand_step_get_giver_name (step, sand_view_get_game (view)));
  if (sand_view_sees_correction (view, step))
    g_string_append_printf (marks, "  [%s]", _ ("corrected"));

  sand_print ("%s%s%s", prefix, headline, marks->str);
  sand_print_lines (view, step);
}

void
sand_print_prompt (SandView *view)
{
  g_autoptr (SandPrompt) prompt = sand_prompt_new (view);

  sand_print ("%s", prompt->headline);
  if (prompt->detail != NULL)
    sand_print ("%s", prompt->detail);
  for (guint i = 0; i < prompt->gauges->len; i++)
    sand_print ("%s", g_array_index (prompt->gauges, SandGauge, i).text);

  for (guint i = 0; i < prompt->strips->len; i++)
    {
      const SandStrip *strip = &g_array_index (prompt->strips, SandStrip, i);
      g_autoptr (GString) line = g_string_new (sand_get_name (strip->entity));

      for (guint j = 0; j < strip->facts->len; j++)
        g_string_append_printf (line, " · %s", (const char *) strip->facts->pdata[j]);
      sand_print ("%s %s", strip->up ? ">" : " ", line->str);
    }
}
