/* A table with every kind of terrain and every symbol.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "toy-game.h"

static const struct
{
  const char *kind, *points, *name, *measure; /* a hill's levels, or a line's width */
} terrain[] = {
  { "hill", "3,13 12,11 22,13 24,19 17,21 11,19 4,22", "The Ridge", "2" },
  { "hill", "56,15 66,14 69,21 62,25 55,22", "Signal Hill", "3" },
  { "hill", "44,1 53,0 54,6 46,7", NULL, "1" },
  { "field", "24,26 31,25 32,31 25,32", NULL, NULL },
  { "field", "16,27 23,26 24,32 17,32", NULL, NULL },
  { "town", "38,14 53,14 53,30 39,30", "Bazaar", NULL },
  { "rough", "58,1 70,1 70,8 60,8", "The Stones", NULL },
  { "marsh", "44,42 56,41 56,47 43,47", NULL, NULL },
  { "scrub", "1,24 12,24 13,31 2,31", NULL, NULL },
  { "lake", "60,40 69,39 70,46 61,46", "The Tank", NULL },
  { "gully", "26,0 29,12 27,18 31,23", "Dry Wadi", NULL },
  { "river", "0,36 16,37 30,40 50,36 72,33", "Long River", "5.5" },
  { "river", "20,48 22,43 21,38", NULL, "2" },
  { "road", "35,0 35,22 36,48", "Post Road", NULL },
  { "road", "35,22 54,23 58,30 58,38", NULL, NULL },
  { "ford", "58,31.5 58,38.5", "The Ford", NULL },
  { "bridge", "35.6,35 35.8,43", NULL, NULL },
  { "railway", "0,6 42,6 52,10 72,11", NULL, NULL },
  { "wall", "38,21 38,14 53,14 53,21", NULL, NULL },
  { "wood", "2,41 15,41 17,47 2,47", "Dark Wood", NULL },
  { "palms", "61,26 71,24 71,29 62,30", NULL, NULL },
  { "zone", "24,43 33,44 33,47 24,47", "Camp", NULL },
};

static const char *const pieces[] = {
  "first name='1st Battalion' side=red at=14,16 facing=90 size=5,1.6 structure=18 full-structure=21 range=18",
  "second name='2nd Battalion' side=red at=20,23 facing=20 size=5,1.6 structure=21 full-structure=21 acted=true",
  "lancers side=red symbol=cavalry at=7,27 size=4,2 structure=5 full-structure=12 condition=troubled markers=3",
  "battery side=red symbol=artillery at=8,16 facing=90 size=2,2 structure=3 full-structure=3",
  "maxim side=red symbol=machine-gun at=27,28 facing=45 size=1.5,1.5",
  "baggage side=red symbol=transport at=28,45 size=1.5,3",
  "colonel side=red symbol=leader in=first size=1,1",
  "emir side=blue symbol=leader at=62,19 size=1,1",
  "warband side=blue symbol=warband at=32,17 facing=270 size=5,2.5 structure=30 full-structure=30",
  "tuskers side=green symbol=elephants at=48,32 facing=190 size=3,2",
  "fallen side=blue at=54,27 facing=240 condition=wrecked",
  "objective symbol=marker at=49,3 size=1,1",
  "cut symbol=track-cut at=60,10.4 size=1,1",
  "mail name='The Mail' side=red symbol=locomotive at=18,6 facing=90 size=1.3,4 structure=4 full-structure=6 driving-wheels=6 towing-capacity=5 stock=coach,horse-box,truck",
  "coach side=red symbol=carriage train=mail at=14,6 facing=90 size=1.3,4 structure=3 full-structure=3 capacity=25 aboard=12",
  "horse-box side=red symbol=horse-wagon train=mail at=10,6 facing=90 size=1.3,4 structure=1 full-structure=3 capacity=25",
  "truck side=red symbol=open-wagon train=mail at=6,6 facing=90 size=1.3,4 structure=0 full-structure=3 condition=wrecked",
  "sappers side=red in=coach",
  "wasp side=red symbol=locomotive armoured=true at=34,6 facing=90 size=1.3,4 structure=8 full-structure=8 driving-wheels=4 stock=sting,redoubt",
  "sting side=red symbol=gun-wagon train=wasp guns=light at=30,6 facing=90 size=1.3,4 structure=6 full-structure=6",
  "redoubt side=red symbol=armoured-wagon train=wasp at=26,6 facing=90 size=1.3,4 structure=6 full-structure=6",
  "lotus side=red symbol=paddle-steamer guns=light,light at=10,36.6 facing=94 size=2,9 flotation=6 full-flotation=9 capacity=18 aboard=5",
  "marines side=red in=lotus",
  "captain side=red symbol=leader in=marines",
  "launch side=red symbol=screw-steamer armoured=true guns=light at=28,39 facing=96 size=1.8,6 flotation=8 full-flotation=8",
  "dhow side=blue symbol=sailing-boat at=46,36.7 facing=258 size=2,6 flotation=2 full-flotation=3",
  "crew side=blue symbol=warband in=dhow",
  "skiff side=blue symbol=rowing-boat at=65,34 facing=260 size=1.2,3.5 flotation=2 full-flotation=2",
  "hulk side=blue symbol=screw-steamer at=53,35.5 facing=240 size=1.5,4 flotation=0 full-flotation=4 condition=wrecked",
  "fort name='The Fort' side=blue symbol=building construction=mud-brick floors=2 at=43,17.5 size=6,4 structure=8 full-structure=12 capacity=40 aboard=10",
  "garrison side=blue in=fort",
  "station symbol=building construction=brick floors=1 at=50,18 size=3,4.5 structure=8 full-structure=8",
  "shed symbol=building construction=timber floors=1 at=41,26 facing=10 size=3,2 structure=3 full-structure=4",
  "tower symbol=building construction=stone floors=3 at=45.5,27 size=3,3 structure=13 full-structure=30",
  "ruin symbol=building construction=mud-brick floors=1 at=50,26.5 size=3.5,3 structure=0 full-structure=6 condition=wrecked",
};

static SandValue *
new_points (const char *text)
{
  g_auto (GStrv) pairs = g_strsplit (text, " ", -1);
  g_autoptr (GPtrArray) points = g_ptr_array_new ();

  for (char **pair = pairs; *pair != NULL; pair++)
    g_ptr_array_add (points,
                     sand_value_new_point ((SandPoint){ g_ascii_strtod (*pair, NULL),
                                                        g_ascii_strtod (strchr (*pair, ',') + 1, NULL) }));

  return sand_value_new_list ((SandValue **) points->pdata, points->len);
}

static SandValue *
new_feature (const SandProperty *fields, gsize index)
{
  g_autoptr (GPtrArray) values = g_ptr_array_new ();

  for (const SandProperty *field = fields; field->name != NULL; field++)
    {
      gboolean hill = g_str_equal (terrain[index].kind, "hill");
      const char *text = NULL;
      SandValue *value = NULL;

      if (g_str_equal (field->name, "kind"))
        text = terrain[index].kind;
      else if (g_str_equal (field->name, "name"))
        text = terrain[index].name;
      else if (g_str_equal (field->name, hill ? "levels" : "width"))
        text = terrain[index].measure;
      else if (field->type == SAND_VALUE_LIST)
        value = new_points (terrain[index].points);

      if (text != NULL)
        g_assert_true (sand_property_parse (field, text, NULL, &value, NULL));
      g_ptr_array_add (values, value);
    }

  return sand_value_new_record (fields, (SandValue **) values->pdata);
}

SandGame *
toy_game_new_showcase (void)
{
  SandGame *game = toy_game_new (72, 48);
  SandEntity *map = sand_game_get_entity (game, SAND_SCOPE_MAP);
  SandValue *features[G_N_ELEMENTS (terrain)];

  for (gsize i = 0; i < G_N_ELEMENTS (terrain); i++)
    features[i] = new_feature (sand_find_property (map, KEY_TERRAIN)->item->fields, i);
  sand_entity_store (map, sand_kind_find (sand_get_kind (map), "terrain"),
                     sand_value_new_list (features, G_N_ELEMENTS (features)));

  for (gsize i = 0; i < G_N_ELEMENTS (pieces); i++)
    toy_add (game, "%s", pieces[i]);

  return game;
}
