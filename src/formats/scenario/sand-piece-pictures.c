/* The pictures that a scenario's pieces carry.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-piece-pictures.h"

#include "sand-piece-picture.h"
#include "sand-scenario-picture.h"

/* Of a line of base64, which is then 100 characters long. */
#define LINE_BYTES 75

static char *
encode (const char *bytes, gsize size)
{
  GString *text = g_string_new (NULL);

  for (gsize done = 0; done < size; done += LINE_BYTES)
    {
      g_autofree char *line = g_base64_encode ((const guchar *) bytes + done, MIN (LINE_BYTES, size - done));

      g_string_append_printf (text, "%s\n", line);
    }
  return g_string_free (text, FALSE);
}

char *
sand_piece_picture_load (const char *path, GError **error)
{
  g_autofree char *data = sand_picture_load (path, error), *png = NULL, *jpeg = NULL;
  g_autoptr (GBytes) bytes = data != NULL ? sand_image_from_base64 (data) : NULL;
  g_autoptr (GdkPixbuf) pixbuf =
    bytes != NULL ? sand_image_decode (bytes, SAND_PIECE_PICTURE_SIZE, error) : NULL;
  gsize png_size, jpeg_size;

  if (pixbuf == NULL || !gdk_pixbuf_save_to_buffer (pixbuf, &png, &png_size, "png", error, NULL))
    return NULL;
  /* A flag is smaller as PNG, and a photograph as JPEG. */
  if (!gdk_pixbuf_get_has_alpha (pixbuf)
      && gdk_pixbuf_save_to_buffer (pixbuf, &jpeg, &jpeg_size, "jpeg", NULL, "quality", "90", NULL)
      && jpeg_size < png_size)
    return encode (jpeg, jpeg_size);
  return encode (png, png_size);
}

static void
check_data (SandNode *picture, SandProblems *problems)
{
  const char *data = sand_node_lookup_text (picture, "data");
  g_autoptr (GBytes) bytes = data != NULL ? sand_image_from_base64 (data) : NULL;
  g_autoptr (GError) error = NULL;

  if (bytes != NULL && !sand_image_check_small (bytes, &error))
    sand_problems_add (problems, SAND_SEVERITY_WARNING, picture->line, picture->column,
                       g_strdup (error->message));
}

void
sand_piece_pictures_check (SandGame *game, SandNode *root, GHashTable *places, SandProblems *problems)
{
  SandNode *pictures = sand_node_lookup (root, "pictures");

  if (pictures != NULL && pictures->type == SAND_NODE_MAPPING)
    check_data (pictures, problems);
  else
    for (guint i = 0; i < sand_node_get_length (pictures); i++)
      check_data (sand_node_get_item (pictures, i), problems);

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *piece = sand_game_get_piece (game, i);
      const char *id = sand_piece_get_picture_id (piece);
      const SandNode *place = id != NULL ? g_hash_table_lookup (places, piece) : NULL;

      if (place != NULL && sand_game_lookup_picture (game, id) == NULL)
        sand_problems_add (
          problems, SAND_SEVERITY_WARNING, place->line, place->column,
          g_strdup_printf (
            _ ("The scenario has no picture “%s”. Select the piece in the editor, and choose one."), id));
    }
}
