package qilab.grader.course;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import qilab.grader.feedback.Text;

/** What staff mark by hand, on top of the checks' points. Students may read it, and no grading depends on it. */
public record Rubric(List<Item> items) {
    public static final Rubric NONE = new Rubric(List.of());

    private static final int MOST_POINTS = 10_000;

    /** @param id what marks are stored under */
    public record Item(String id, Text title, HalfPoints points) {}

    static Rubric in(YamlMapping settings) {
        if (!settings.has("rubric")) {
            return NONE;
        }
        YamlMapping section = settings.section("rubric").allowing("points", "items");
        HalfPoints promised = points(section);
        YamlMapping listed = section.section("items");
        List<Item> items = new ArrayList<>();
        for (String id : listed.names()) {
            if (!id.matches("[a-z0-9][a-z0-9-]{0,39}")) {
                throw listed.mistake(id, Text.tr("write an id of up to 40 small letters, digits and hyphens"));
            }
            YamlMapping item = listed.section(id).allowing("title", "points");
            items.add(new Item(id, item.text("title"), points(item)));
        }
        Rubric rubric = new Rubric(List.copyOf(items));
        if (rubric.isEmpty()) {
            throw section.mistake("items", Text.tr("add an item with a title and points"));
        } else if (!rubric.points().equals(promised)) {
            throw section.mistake(
                    "points",
                    Text.tr(
                            "the rubric is out of {0}, but its items add up to {1}; correct one or the other",
                            promised, rubric.points()));
        }
        return rubric;
    }

    public boolean isEmpty() {
        return items.isEmpty();
    }

    public HalfPoints points() {
        return items.stream().map(Item::points).reduce(HalfPoints.ZERO, HalfPoints::plus);
    }

    public Optional<Item> item(String id) {
        return items.stream().filter(item -> item.id().equals(id)).findFirst();
    }

    private static HalfPoints points(YamlMapping settings) {
        return HalfPoints.parse(settings.string("points"))
                .filter(points -> points.halves() > 0 && points.halves() <= 2 * MOST_POINTS)
                .orElseThrow(() -> settings.mistake(
                        "points", Text.tr("write whole or half points, from 0.5 to {0}", MOST_POINTS)));
    }
}
