/* A side, a seat or a formation in the roster.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-roster-heading.h"

G_DEFINE_FINAL_TYPE (SandRosterHeading, sand_roster_heading, G_TYPE_OBJECT)

static void
sand_roster_heading_finalize (GObject *object)
{
  SandRosterHeading *self = SAND_ROSTER_HEADING (object);

  g_free (self->formation);
  g_ptr_array_unref (self->pieces);
  g_ptr_array_unref (self->parts);

  G_OBJECT_CLASS (sand_roster_heading_parent_class)->finalize (object);
}

static void
sand_roster_heading_class_init (SandRosterHeadingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sand_roster_heading_finalize;
}

static void
sand_roster_heading_init (SandRosterHeading *self)
{
  self->pieces = g_ptr_array_new ();
  self->parts = g_ptr_array_new ();
}

SandRosterHeading *
sand_roster_heading_new (SandSide *side, const SandSeat *seat, const char *formation)
{
  SandRosterHeading *self = g_object_new (SAND_TYPE_ROSTER_HEADING, NULL);

  self->side = side;
  self->seat = seat;
  self->formation = g_strdup (formation);
  return self;
}

gboolean
sand_roster_heading_is_side (SandRosterHeading *self)
{
  return self->seat == NULL && self->formation == NULL;
}

void
sand_roster_heading_gather (SandRosterHeading *self, GPtrArray *pieces)
{
  g_ptr_array_extend (pieces, self->pieces, NULL, NULL);
  for (guint i = 0; i < self->parts->len; i++)
    sand_roster_heading_gather (self->parts->pdata[i], pieces);
}

const char *
sand_roster_heading_get_title (SandRosterHeading *self)
{
  if (self->formation != NULL)
    return self->formation;
  if (self->seat != NULL)
    return self->seat->name;
  return self->side != NULL ? sand_get_name (self->side) : _ ("No Side");
}

void
sand_roster_heading_empty (SandRosterHeading *self)
{
  g_ptr_array_set_size (self->pieces, 0);
  g_ptr_array_set_size (self->parts, 0);
  self->count = 0;
}
