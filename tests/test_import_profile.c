/* CSV tables and GPX tracks. */
#include "support/imported.h"

static void a_table_reads_the_same_however_it_was_saved(void **state)
{
    (void)state;
    static const char *const TABLES[] = {
        "0,1.5\n2.5,-3\n1200,4.25",
        "\xef\xbb\xbfX,Y\r\n0,1.5\r\n2.5,-3\r\n1200,4.25\r\n",
        "sep=;\nx;y\n0;1,5\n2,5;-3\n1.200,0;4,25\n",
        "Hill survey\nExported,2024,12\n\nElevation,Distance\n1.5,0\n-3,2.5\n4.25,1200\nEnd",
        "y,note,x\n1.5,\"a, b\nc\",0\n\n-3,,2.5\n,,\n4.25,d,\"1,200\"\n",
        "0\t1,5\n2,5\t\u22123\n1\u00a0200\t4,25\n",
        "# a comment\n  0   1.5\n  2.5 -3\n 1.2e3  4.25\n",
        "\"0\",\"1,5\"\n\"2,5\",\"-3\"\n\"1200\",\"4,25\"\n",
        ",along,up\n0,0,1.5\n1,2.5,-3\n2,1200,4.25\n",
        "id|x|y\n-|m|m\n1|0|1.5\n2|2.5|-3\n3|7|n/a\nid|x|y\n4|1200|4.25\n",
        "Survey 2024\n0 1.5\n2.5 -3\n1200 4.25",
        "Run 3,2024\n\n0,1.5\n2.5,-3\n1200,4.25",
        "Height (m) Distance (m)\n1.5 0\n-3 2.5\n4.25 1200",
        "Elevation along the old road\n0 1.5\n2.5 -3\n1200 4.25",
        "Elevation\n0\t1.5\n2.5\t-3\n1200\t4.25",
        "#y,note,x\n1.5,a,0\n-3,b,2.5\n4.25,c,1200",
        "# made by a script\n# y x\n1.5 0\n-3 2.5\n4.25 1200",
        "# x is first\n0 1.5\n2.5 -3\n1200 4.25",
        ",0,1\n0,0,1.5\n1,2.5,-3\n2,1200,4.25",
        "1,0,1.5\n2,2.5,-3\n3,1200,4.25",
        "Speed (km/h),Elevation Gain,x,Elevation\n4,0,0,1.5\n4,0,2.5,-3\n5,7,1200,4.25",
        "name,x,y\na,0,1.5\nb,2.5,-3\nc,1200,4.25\nTotal,1202.5,2.75",
        "x,y,z\n0,1.5,0\n2.5,-3,0\n1200,4.25,0",
        "x,y,z\n7,7,1.5\n8.5,9,-3\n8.5,1206.5,4.25",
        "x,y\n0,1.5\n1,-9999\n2.5,-3\n3,NaN\n4,-3.4028235e38\n1200,4.25",
        "distance,elevation\n2.5,-3\n0,1.5\n1200,4.25",
        "0, 1.5,\n2.5, -3,\n1200, 4.25,\n",
    };
    for (size_t i = 0; i < COUNT_OF(TABLES); i++)
        assert_shapes(TABLES[i], "ground 0,1.5 2.5,-3 1200,4.25");
}

static void one_column_is_heights(void **state)
{
    (void)state;
    static const char *const TABLES[] = {"1.5\n1.25\n2", "height\n1,5\n1,25\n2,0",
                                         "elevation,slope\n1.5,0\n1.25,9\n2,0",
                                         "name,elevation\na,1.5\nb,1.25\nc,2"};
    for (size_t i = 0; i < COUNT_OF(TABLES); i++)
        assert_shapes(TABLES[i], "ground 0,1.5 1,1.25 2,2");
    assert_shapes("height\nn/a\n1\n2", "ground 1,1 2,2");
}

static void whole_numbers_and_commas_are_told_apart_or_refused(void **state)
{
    (void)state;
    assert_shapes("Elevation\n0,0\n5,1\n9,0", "ground 0,0 5,1 9,0");
    assert_shapes("0,0\n1,0\n1,1\n2,1", "ground 0,0 1,0 1,1 2,1");
    assert_contains(refusal("18,7\n18,6\n19,1\n18,9"),
                    "could be x and y, or heights with decimal commas");
    assert_shapes("1,5\n2\n1,05", "ground 0,1.5 1,2 2,1.05");
    assert_contains(refusal("1,5\n1,25\n2"), "could be x and y");
    assert_shapes("950\t1\n1,020\t2", "ground 950,1 1020,2");
    assert_shapes("0\t18,749\n1\t18,678", "ground 0,18.749 1,18.678");
}

static void units_in_the_headings_keep_the_proportions(void **state)
{
    (void)state;
    const terrain_options usual = {0};
    assert_string_equal(
        described(imported_with("Distance (km),Elevation (ft)\n0,0\n1.5,100", usual)),
        "ground 0,0 1500,30.48");
    assert_string_equal(described(imported_with("0,0\n0.5,0.1\n1,0", usual)),
                        "ground 0,0 25,5 50,0");
    assert_shapes("lat,lon,ele\n0,10,5\n0.001,10,6", "ground 0,5 111.195,6");
}

static void a_unit_counts_wherever_it_is_written(void **state)
{
    (void)state;
    static const char *const TABLES[] = {
        "Distance,Elevation\nkm,ft\n0,0\n1.5,100",
        "Distance Elevation\n[km] [ft]\n0 0\n1.5 100",
        "# distance,elevation\n# km,ft\n0,0\n1.5,100",
        "distkm,altft\n0,0\n1.5,100",
        "DistanceKilometers,AltitudeFeet\n0,0\n1.5,100",
        "Nine Mile Creek\nDistances in km, elevations in feet\nx,y\n0,0\n1.5,100",
        "# Units: feet\nDistance (km),Elevation\n0,0\n1.5,100",
        "x,y\n0 km,0 ft\n1.5 km,100 ft",
        "0 m, 0 m\n1.5km, 100 ft",
        "0 km 0 ft\n1,5 km 100 ft",
        "x;y\n0\u00a0km;0\u00a0ft\n1,5\u00a0km;100\u00a0ft",
    };
    for (size_t i = 0; i < COUNT_OF(TABLES); i++)
        assert_string_equal(described(imported_with(TABLES[i], (terrain_options){0})),
                            "ground 0,0 1500,30.48");
    assert_contains(imported(TABLES[0])->notes,
                    "x is \"Distance km\" in kilometres and y is \"Elevation ft\" in feet");
    assert_contains(refusal("Distance,Elevation (m)\n0,200\n1,230\n2,260"), "name the unit");
}

static void a_thousands_mark_is_told_by_its_neighbours(void **state)
{
    (void)state;
    assert_shapes("0;991\n5;1.012", "ground 0,991 5,1012");
    assert_shapes("0;99.875\n5;100", "ground 0,99.875 5,100");
    assert_contains(refusal("0;1.012\n5;1.046"),
                    "in:1: \"1.012\" could have a decimal or a thousands mark");
    buffer late = {0};
    for (int x = 0; x < 1000; x++)
        buffer_printf(&late, "%d;7\n", x);
    buffer_add(&late, "1.000;8\n");
    assert_bounds(imported(late.data), 0, 7, 1000, 8, 0);
    buffer_free(&late);
}

static void other_columns_can_be_asked_for(void **state)
{
    (void)state;
    const char *table = "distance,note,height,water\n0,a,5,1\n10,b,6,2";
    static const char *const WAYS[] = {"Distance, water", "1,4", ",water", "4"};
    for (size_t i = 0; i < COUNT_OF(WAYS); i++) {
        const loaded_terrain *t = imported_with(table, (terrain_options){.columns = WAYS[i]});
        assert_string_equal(described(t), "ground 0,1 10,2");
        assert_string_equal(t->choices.names[t->choices.y], "\"water\"");
    }
    assert_contains(refusal_with(table, (terrain_options){.columns = "note"}),
                    "no column of numbers called \"note\"");
}

static void glitches_are_dropped_and_real_heights_kept(void **state)
{
    (void)state;
    const loaded_terrain *t =
        imported("dist,elev\n0,0\n10,800\n20,801\n30,0\n40,803\n50,1500\n60,805\n70,806\n80,807");
    assert_string_equal(described(t), "ground 10,800 20,801 40,803 60,805 70,806 80,807");
    assert_contains(t->notes, "skipped 2 drop-outs to 0, 1 spike");
    assert_shapes("dist,elev\n0,300\n1,1\n2,2\n3,3\n4,4\n5,-90", "ground 1,1 2,2 3,3 4,4");
    assert_shapes("dist,elev\n0,0\n10,2\n20,4\n30,0\n40,1", "ground 0,0 10,2 20,4 30,0 40,1");
    assert_shapes("x,y\n0,9990\n9,9999\n20,10004", "ground 0,9990 9,9999 20,10004");
    assert_bounds(imported("x,y\n0,50\n9,50\n10,0\n11,50\n20,50"), 0, 0, 20, 50, 0);
    assert_bounds(imported("x,height\n0,1\n5,1\n9,1\n9,40\n11,40\n11,1\n20,1"), 0, 1, 20, 40, 0);
}

static void what_is_no_profile_is_refused(void **state)
{
    (void)state;
    assert_contains(refusal("1,2,3,4,5\n2,3,4,5,6\n3,4,5,6,7"), "a grid of heights");
    assert_contains(refusal("5,1,9,2\n1,8,0,7\n6,2,9,1"), "a grid of heights");
    assert_contains(refusal("x,y,z\n0,0,1\n1,0,2\n0,1,1\n1,1,3\n0,2,1\n1,2,2"),
                    "a grid of heights");
    assert_shapes("0,50,0.1,20\n10,52,0.2,21\n30,51,0.1,20", "ground 0,50 10,52 30,51");
    assert_contains(refusal("distance,height\n0,1\n90,5\n10,2\n80,1\n20,3\n70,2"), "sort the rows");
    assert_shapes("x,y\n0,0\n5,0\n4,2\n9,2", "ground 0,0 5,0 4,2 9,2");
}

static void places_with_no_headings_are_refused_and_their_columns_offered(void **state)
{
    (void)state;
    const char *projected = "0 500000 4000000 7\n10 500008 4000006 9\n20 500016 4000012 8";
    assert_contains(refusal(projected), "in:1: looks like places on a map");
    assert_contains(refusal("46.001,13.2,700\n46.002,13.21,704\n46.003,13.2,702"),
                    "places on a map");
    assert_string_equal(described(imported_with(projected, (terrain_options){.columns = "1,4"})),
                        "ground 0,7 10,9 20,8");
    assert_shapes("0,40000\n10,40002\n20,40001", "ground 0,40000 10,40002 20,40001");
}

static void the_right_columns_are_found_among_lookalikes(void **state)
{
    (void)state;
    static const char *const TABLES[] = {
        "\"x\" \"y\"\n\"1\" 0 5\n\"2\" 10 7\n\"3\" 20 6",
        "   distance  elevation\n0   0  5\n1  10  7\n2  20  6",
        "Minutes,Km/h,Km,Altitude (m)\n0,20,0,5\n1,21,0.01,7\n2,22,0.02,6",
        "Leg distance,Total distance,Height\n0,0,5\n10,10,7\n10,20,6",
        "distance,geoid height,altitude\n0,47,5\n10,47,7\n20,47,6",
        "Quota (m);Distanza (km)\n5;0\n7;0,01\n6;0,02",
        "NaN\t4\n0\t5\n10\t7\n20\t6"};
    for (size_t i = 0; i < COUNT_OF(TABLES); i++)
        assert_shapes(TABLES[i], "ground 0,5 10,7 20,6");
}

static void depths_go_down_whatever_their_sign(void **state)
{
    (void)state;
    assert_shapes("Distance,Depth\n0,1\n10,7\n20,2", "ground 0,-1 10,-7 20,-2");
    assert_shapes("Distance,Depth\n0,-1\n10,-7\n20,-2", "ground 0,-1 10,-7 20,-2");
}

static void most_of_a_track_may_be_drop_outs_but_a_table_may_be_mostly_sea(void **state)
{
    (void)state;
    buffer track = {0}, table = {0};
    buffer_add(&track, "lat,lon,ele\n");
    buffer_add(&table, "distance,ele\n");
    for (int i = 0; i < 20; i++) {
        int height = i < 12 ? 0 : 100 + i;
        buffer_printf(&track, "46.%04d,13,%d\n", i, height);
        buffer_printf(&table, "%d,%d\n", 10 * i, height);
    }
    assert_contains(imported(track.data)->notes, "skipped 12 drop-outs");
    assert_bounds(imported(table.data), 0, 0, 190, 119, 0);
    buffer_free(&track);
    buffer_free(&table);
}

static void a_bad_cell_is_named_with_its_line(void **state)
{
    (void)state;
    assert_contains(refusal("x,y\n0,0\n1,2.3.4\n2,0"), "in:3: \"2.3.4\" in column 2");
    assert_contains(refusal("x,y\n0,0\nabout 1,2\n2,0"), "in:3: \"about 1\" is not a number");
    assert_contains(refusal("height\ninf\n1\n2"), "in:2: \"inf\"");
    assert_contains(refusal("height\nabout 1\n1\n2"), "in:2: \"about 1\"");
    assert_contains(refusal("x,y\n0,0\n5,1,5"), "in:3: has 3 values under 2 headings");
    assert_contains(refusal("0,0\n1,1e999"), "in:2:");
    assert_contains(refusal("Dear reader,\nhello"), "no column of heights");
    assert_contains(refusal("x,y\n1,2"), "fewer than 2 rows");
}

/* A thousandth of a degree of latitude is 111.195 m. */
#define POINT(tag, lat, ele)                                                                       \
    "<" tag " lat='" lat "' lon='13'><ele>" ele "</ele><time>0</time></" tag ">"

static void gaps_between_segments_are_left_out(void **state)
{
    (void)state;
    const loaded_terrain *t =
        imported("<gpx>" POINT("wpt", "1", "0") "<trk><trkseg/><trkseg>" POINT(
            "trkpt", "46",
            "10") "<trkpt lat='46.001' lon='13'/>" POINT("trkpt", "46",
                                                         "12") "</trkseg><trkseg>" POINT("trkpt",
                                                                                         "47", "12")
                     POINT("trkpt", "47.001", "9") "</trkseg></trk></gpx>");
    assert_string_equal(described(t), "ground 0,10 222.39,12 222.39,12 333.585,9");
    assert_contains(t->notes,
                    "skipped 1 waypoint, 1 gap between segments, 1 point with no elevation");
}

static void places_that_the_receiver_got_wrong_add_no_distance(void **state)
{
    (void)state;
    static const char *const WRONG[] = {
        "<trkpt lat='0' lon='0'><ele>2</ele></trkpt>",
        POINT("trkpt", "46.2", "2") POINT("trkpt", "46.2", "2"),
        "<trkpt lat='46' lon='13.001'><ele>2</ele><fix>none</fix></trkpt>",
        POINT("trkpt", "46.0015", "-32768"), POINT("trkpt", "46.0015", "700")};
    for (size_t i = 0; i < COUNT_OF(WRONG); i++) {
        buffer gpx = {0};
        buffer_printf(&gpx, "<gpx>%s%s%s</gpx>",
                      POINT("trkpt", "46", "1") POINT("trkpt", "46.001", "2"), WRONG[i],
                      POINT("trkpt", "46.002", "3") POINT("trkpt", "46.003", "4"));
        const loaded_terrain *t = imported(gpx.data);
        assert_string_equal(described(t), "ground 0,1 111.195,2 222.39,3 333.585,4");
        assert_contains(t->notes, "skipped");
        buffer_free(&gpx);
    }
    assert_bounds(imported("lat,lon,ele\n9,9,1\n1,1,1\n1.001,1,1\n1.002,1,1\n1.003,1,1\n1.004,1,1"),
                  0, 1, 444.78, 1, 0.01);
    assert_shapes("lat,lon,ele\n0,0,4\n46,13,5\n46.001,13,6", "ground 0,5 111.195,6");
    assert_shapes("lat,lon,ele\n0,0,5\n0.001,0,6", "ground 0,5 111.195,6");
}

static void a_route_serves_when_there_is_no_track(void **state)
{
    (void)state;
    assert_shapes(
        "<gpx><rte><rtept lat='60' lon='179.999'><ele> 5 </ele></rtept>"
        "<rtept lat='60' "
        "lon='-179.999'><ele>6</ele><extensions><ele>0</ele></extensions></rtept></rte></gpx>",
        "ground 0,5 111.195,6");
}

static void a_track_that_cannot_be_used_says_why(void **state)
{
    (void)state;
    assert_contains(refusal("<gpx>" POINT("wpt", "1", "0") "</gpx>"), "no track or route");
    assert_contains(refusal("<gpx><trkpt lat='1' lon='1'/><trkpt lat='2' lon='1'/></gpx>"),
                    "no elevations");
    assert_contains(refusal("<gpx>\n" POINT("trkpt", "91", "0") "</gpx>"),
                    "in:2: a point needs lat and lon");
    assert_contains(refusal("<gpx>\n\n" POINT("trkpt", "1", "high") "</gpx>"),
                    "in:3: the elevation \"high\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_table_reads_the_same_however_it_was_saved),
        cmocka_unit_test(one_column_is_heights),
        cmocka_unit_test(whole_numbers_and_commas_are_told_apart_or_refused),
        cmocka_unit_test(units_in_the_headings_keep_the_proportions),
        cmocka_unit_test(a_unit_counts_wherever_it_is_written),
        cmocka_unit_test(a_thousands_mark_is_told_by_its_neighbours),
        cmocka_unit_test(other_columns_can_be_asked_for),
        cmocka_unit_test(glitches_are_dropped_and_real_heights_kept),
        cmocka_unit_test(what_is_no_profile_is_refused),
        cmocka_unit_test(places_with_no_headings_are_refused_and_their_columns_offered),
        cmocka_unit_test(the_right_columns_are_found_among_lookalikes),
        cmocka_unit_test(depths_go_down_whatever_their_sign),
        cmocka_unit_test(most_of_a_track_may_be_drop_outs_but_a_table_may_be_mostly_sea),
        cmocka_unit_test(a_bad_cell_is_named_with_its_line),
        cmocka_unit_test(gaps_between_segments_are_left_out),
        cmocka_unit_test(places_that_the_receiver_got_wrong_add_no_distance),
        cmocka_unit_test(a_route_serves_when_there_is_no_track),
        cmocka_unit_test(a_track_that_cannot_be_used_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
