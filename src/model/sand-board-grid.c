/* A board of squares or hexes: its cells, their ground and their printed references.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-board-private.h"

#define DIGITS "0123456789"
#define WIDEST_DOOR 6

/* Reads "C7" or "0307" as it stands, whatever the board's own numbering. */
static gboolean
read_reference (const char *text, SandCellNumbering *read)
{
  gsize n_letters = 0, n_digits;

  *read = (SandCellNumbering){ 0 };
  for (; n_letters < 3 && g_ascii_isalpha (text[n_letters]); n_letters++)
    read->column = read->column * 26 + g_ascii_toupper (text[n_letters]) - 'A' + 1;

  text += n_letters;
  n_digits = strspn (text, DIGITS);
  read->lettered = n_letters > 0;
  if (text[n_digits] != '\0'
      || (read->lettered ? n_digits < 1 || n_digits > 3 : n_digits != 4 && n_digits != 6))
    return FALSE;

  read->digits = read->lettered ? 0 : (int) n_digits / 2;
  for (int i = 0; i < (int) n_digits; i++)
    if (i < read->digits)
      read->column = read->column * 10 + text[i] - '0';
    else
      read->row = read->row * 10 + text[i] - '0';
  return TRUE;
}

gboolean
sand_is_cell_reference (const char *text)
{
  g_return_val_if_fail (text != NULL, FALSE);

  SandCellNumbering read;

  return read_reference (text, &read);
}

static void
number_cells (SandBoard *self, const char *first)
{
  SandCellNumbering *numbering = &self->numbering;

  if (first == NULL || !read_reference (first, numbering))
    read_reference (self->shape == SAND_GRID_SQUARES ? "A1" : "0101", numbering);
  if (MAX (numbering->column + self->columns, numbering->row + self->rows) > 100)
    numbering->digits = 3;
}

/* The first two lines and the last two hold the cells that stand out furthest. */
static SandBounds
measure_cells (const SandBoard *self)
{
  int columns[] = { 0, MIN (1, self->columns - 1), self->columns - 1 };
  int rows[] = { 0, MIN (1, self->rows - 1), self->rows - 1 };
  SandPoint corners[9 * SAND_MOST_CORNERS];
  SandPath outline = { corners, 0, TRUE };

  for (int i = 0; i < 9; i++)
    outline.n_points += sand_cell_get_corners ((SandCell){ columns[i % 3], rows[i / 3], self->shape },
                                               corners + outline.n_points);
  return sand_path_get_bounds (&outline);
}

static void
measure_text (SandBoard *self, GStrv rows)
{
  self->columns = self->rows = 1;
  for (int y = 0; y < SAND_MAX_GRID && rows[y] != NULL; y++)
    if (*rows[y] != '\0')
      {
        self->columns = MAX (self->columns, (int) MIN (strlen (rows[y]), SAND_MAX_GRID));
        self->rows = y + 1;
      }
}

/* Given a @size, the map is that large, and has the legend's first ground wherever the text falls short. */
static void
read_cells (SandBoard *self, const char *text, const SandValue *size)
{
  g_auto (GStrv) rows = g_strsplit (text, "\n", SAND_MAX_GRID + 1);
  guint8 grounds[G_MAXUINT8 + 1]; /* of each character */
  int none = (int) self->legend.n_grounds - 1, first = none;
  gsize count;

  for (int y = 0; rows[y] != NULL; y++)
    g_strchomp (rows[y]);
  measure_text (self, rows);
  if (size != NULL)
    {
      self->columns = (int) CLAMP (sand_value_get_point (size).x, 1, SAND_MAX_GRID);
      self->rows = (int) CLAMP (sand_value_get_point (size).y, 1, SAND_MAX_GRID);
    }

  memset (grounds, none, sizeof grounds);
  for (int i = none; i-- > 0;)
    if (self->legend.grounds[i].letter != '\0')
      grounds[(guchar) self->legend.grounds[i].letter] = first = i;

  count = (gsize) self->columns * self->rows;
  self->cells = memset (g_malloc (count), size != NULL ? first : none, count);
  for (int y = 0; y < self->rows && rows[y] != NULL; y++)
    for (int x = 0; x < self->columns && rows[y][x] != '\0'; x++)
      self->cells[y * self->columns + x] = grounds[(guchar) rows[y][x]];
}

void
sand_board_lay_cells (SandBoard *self, SandEntity *map)
{
  gboolean hexes = sand_has (map, KEY_HEXES);

  self->shape = hexes ? SAND_GRID_ODD_COLUMNS + sand_get_choice (map, KEY_STAGGER) : SAND_GRID_SQUARES;
  self->legend = sand_schema_get_legend (sand_game_get_schema (sand_get_game (map)), hexes);
  read_cells (self, sand_get_text (map, hexes ? KEY_HEXES : KEY_SQUARES),
              self->legend.grounds != sand_legend_get_usual (FALSE).grounds ? sand_get (map, KEY_SIZE)
                                                                            : NULL);
  number_cells (self, sand_get_text (map, KEY_NUMBERED_FROM));
  self->bounds = measure_cells (self);
}

gboolean
sand_board_is_grid (const SandBoard *self)
{
  return self != NULL && self->cells != NULL;
}

SandGridShape
sand_board_get_shape (const SandBoard *self)
{
  return self != NULL ? self->shape : SAND_GRID_SQUARES;
}

gboolean
sand_board_has_hexes (const SandBoard *self)
{
  return sand_board_get_shape (self) != SAND_GRID_SQUARES;
}

int
sand_board_get_columns (const SandBoard *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->columns;
}

int
sand_board_get_rows (const SandBoard *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->rows;
}

SandCell
sand_board_find_cell (const SandBoard *self, SandPoint point)
{
  return sand_cell_at (sand_board_get_shape (self), point);
}

int
sand_board_count_cells (const SandBoard *self, SandPoint from, SandPoint to)
{
  return sand_cell_distance (sand_board_find_cell (self, from), sand_board_find_cell (self, to));
}

SandPoint
sand_board_snap (const SandBoard *self, SandPoint point)
{
  return sand_board_is_grid (self) ? sand_cell_get_centre (sand_board_find_cell (self, point)) : point;
}

gboolean
sand_board_has_cell (const SandBoard *self, SandCell cell)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return cell.x >= 0 && cell.y >= 0 && cell.x < self->columns && cell.y < self->rows;
}

const SandLegend *
sand_board_get_legend (const SandBoard *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return &self->legend;
}

const guint8 *
sand_board_get_cells (const SandBoard *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->cells;
}

const SandGround *
sand_board_get_ground (const SandBoard *self, SandCell cell)
{
  g_return_val_if_fail (sand_board_is_grid (self), NULL);

  return &self->legend.grounds[sand_board_has_cell (self, cell) ? self->cells[cell.y * self->columns + cell.x]
                                                                : self->legend.n_grounds - 1];
}

SandSquareType
sand_board_get_square (const SandBoard *self, int x, int y)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->cells != NULL ? sand_board_get_ground (self, (SandCell){ x, y, self->shape })->type
                             : SAND_GROUND_VOID;
}

char *
sand_board_dup_reference (const SandBoard *self, SandCell cell)
{
  g_return_val_if_fail (self != NULL, NULL);

  const SandCellNumbering *first = &self->numbering;
  GString *text;

  if (!sand_board_has_cell (self, cell))
    return g_strdup_printf ("%d, %d", cell.x, cell.y);
  if (!first->lettered)
    return g_strdup_printf ("%0*d%0*d", first->digits, first->column + cell.x, first->digits,
                            first->row + cell.y);

  text = g_string_new (NULL);
  for (int column = first->column + cell.x; column > 0; column = (column - 1) / 26)
    g_string_prepend_c (text, (char) ('A' + (column - 1) % 26));
  g_string_append_printf (text, "%d", first->row + cell.y);
  return g_string_free (text, FALSE);
}

gboolean
sand_board_read_reference (const SandBoard *self, const char *text, SandCell *cell)
{
  g_return_val_if_fail (text != NULL, FALSE);

  SandCellNumbering read;

  if (!sand_board_is_grid (self) || !read_reference (text, &read)
      || read.lettered != self->numbering.lettered)
    return FALSE;

  *cell = (SandCell){ read.column - self->numbering.column, read.row - self->numbering.row, self->shape };
  return sand_board_has_cell (self, *cell);
}

static int
measure_gap (const SandBoard *self, int x, int y, int dx, int dy)
{
  int gap = 0;

  for (int sign = -1; sign <= 1; sign += 2)
    for (int i = 1; i <= WIDEST_DOOR
                    && sand_board_get_square (self, x + sign * i * dx, y + sign * i * dy) < SAND_GROUND_SOLID;
         i++)
      gap++;
  return gap;
}

double
sand_board_get_door_facing (const SandBoard *self, int x, int y)
{
  return measure_gap (self, x, y, 1, 0) <= measure_gap (self, x, y, 0, 1) ? 0 : 90;
}
