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

static void a_bad_cell_is_named_with_its_line(void **state)
{
    (void)state;
    assert_contains(refusal("x,y\n0,0\n1,2.3.4\n2,0"), "in:3: \"2.3.4\" in column 2");
    assert_contains(refusal("x,y\n0,0\nabout 1,2\n2,0"), "in:3: \"about 1\" is not a number");
    assert_contains(refusal("height\nNaN\n1\n2"), "in:2: \"NaN\"");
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
        cmocka_unit_test(a_bad_cell_is_named_with_its_line),
        cmocka_unit_test(gaps_between_segments_are_left_out),
        cmocka_unit_test(a_route_serves_when_there_is_no_track),
        cmocka_unit_test(a_track_that_cannot_be_used_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
