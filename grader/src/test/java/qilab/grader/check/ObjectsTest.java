package qilab.grader.check;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ObjectsTest {
    private static final Bench LIBRARY = new Bench(
            """
            enum Kind { NOVEL, POEMS }
            interface Item { String title(); }
            interface Book extends Item {
                @Field int pages();
                Kind kind();
                @Override String toString();
                @Override boolean equals(Object other);
                default boolean isLong() { return pages() > 100; }
            }
            interface Shelf {
                void add(Item item);
                Item first();
                List<Item> all();
                Set<Item> distinct();
                Item[] array();
                int size();
            }
            interface Pile { int size(); }
            interface Code {
                @New Shelf shelf(int room);
                @New Book book(String title, int pages, Kind kind);
                @New Pile pile();
                @Field int LIMIT();
                void reverse(Item[] items);
                void reverse(List<Item> items);
            }
            @StudentClass("Tools") interface Tools { int twice(int n); }
            class Checks {
                @Check(id = "state", points = 1) void state(Code code) {
                    Shelf shelf = code.shelf(2);
                    Shelf other = code.shelf(9);
                    shelf.add(code.book("a", 1, Kind.NOVEL));
                    assertEquals(1, shelf.size());
                    assertEquals(0, other.size());
                }
                @Check(id = "identity", points = 1) void identity(Code code) {
                    Shelf shelf = code.shelf(2);
                    Book book = code.book("a", 200, Kind.POEMS);
                    shelf.add(book);
                    assertSame(book, shelf.first());
                    assertSame(book, shelf.all().get(0));
                    assertSame(book, shelf.array()[0]);
                    assertTrue(shelf.distinct().contains(book));
                    assertEquals(Kind.POEMS, book.kind());
                    assertTrue(book.isLong());
                }
                @Check(id = "in-place", points = 1) void inPlace(Code code) {
                    Item one = code.book("a", 1, Kind.NOVEL);
                    Item twin = code.book("a", 1, Kind.NOVEL);
                    Item[] array = {one, twin};
                    code.reverse(array);
                    List<Item> list = new ArrayList<>(List.of(one, twin));
                    code.reverse(list);
                    assertSame(twin, array[0]);
                    assertSame(twin, list.get(0));
                }
                @Check(id = "text", points = 1) void text(Code code) {
                    assertEquals("a/1", code.book("a", 1, Kind.NOVEL).toString());
                }
                @Check(id = "equal", points = 1) void equal(Code code) {
                    assertEquals(code.book("a", 1, Kind.NOVEL), code.book("a", 2, Kind.NOVEL));
                    assertNotEquals(code.shelf(1), code.shelf(1));
                }
                @Check(id = "full", points = 1) void full(Code code, Student student) {
                    Book book = code.book("a", 1, Kind.NOVEL);
                    Shelf shelf = code.shelf(0);
                    assertEquals("full", student.assertThrows(IllegalStateException.class, () -> shelf.add(book)).detail());
                }
                @Check(id = "statics", points = 1) void statics(Code code, Tools tools) {
                    assertEquals(8, tools.twice(code.LIMIT()));
                    assertEquals(0, code.pile().size());
                }
            }
            """,
            """
            import java.util.*;
            public class Shelf {
                static final int LIMIT = 4;
                private final List<Item> items = new ArrayList<>();
                private final int room;
                public Shelf(int room) { this.room = room; }
                void add(Item item) {
                    if (items.size() == room) throw new Full();
                    items.add(item);
                }
                Item first() { return items.get(0); }
                List<Item> all() { return items; }
                Set<Item> distinct() { return new HashSet<>(items); }
                Item[] array() { return items.toArray(new Item[0]); }
                int size() { return items.size(); }
                static void reverse(Item[] items) { Collections.reverse(Arrays.asList(items)); }
                static void reverse(List<Item> items) { Collections.reverse(items); }
                static class Full extends IllegalStateException { Full() { super("full"); } }
            }
            """,
            "interface Item { String title(); }",
            """
            class Book implements Item {
                enum Kind { NOVEL, POEMS }
                String title; int pages; Kind kind;
                Book(String t, int p, Kind k) { title = t; pages = p; kind = k; }
                public String title() { return title; }
                Kind kind() { return kind; }
                public String toString() { return title + "/" + pages; }
                public boolean equals(Object o) { return o instanceof Book b && b.title.equals(title); }
                public int hashCode() { return title.hashCode(); }
            }
            """,
            "class Tools { static int twice(int n) { return 2 * n; } }",
            "class Pile extends java.util.ArrayList<Item> {}");

    @Test
    void objectsAreMadePassedAndReturnedAcrossSeveralClasses() {
        assertThat(LIBRARY.failures()).isEmpty();
    }

    @Test
    void aRenamedClassIsStillTheExercisesClass() {
        assertThat(LIBRARY.failures("Shelf", "MyShelf")).isEmpty();
    }

    @Test
    void aFailureRetellsWhatHappenedToItsObjectsAndNoOthers() {
        assertThat(LIBRARY.failures("return items.size();", "return 0;", "b.title.equals(title)", "b.pages == pages"))
                .containsOnlyKeys("state", "equal")
                .containsEntry(
                        "state",
                        "After shelf1 = new Shelf(2); book1 = new Book(\"a\", 1, NOVEL); shelf1.add(book1); shelf1.size(): expected 1, but got 0.")
                .containsEntry(
                        "equal",
                        "After book1 = new Book(\"a\", 1, NOVEL); book2 = new Book(\"a\", 2, NOVEL); book1.equals(book2): expected book1, but got book2.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            String toString() | String tostring()     | text     | Did you mean toString?
            equals(Object o)  | equals(Book o)        | equal    | Did you mean equals(Object)?
            int size()        | int Size()            | state    | there is Size. Did you mean size?
            Shelf(int room)   | Shelf(int room, int x)| state    | no constructor Shelf(int), only Shelf(int, int)
            Book(String t     | void Book(String t    | text     | Did you mean the constructor Book(String, int, Kind)?
            class Book        | abstract class Book   | text     | new cannot make one
            POEMS             | Poems                 | identity | There is Poems. Did you mean POEMS?
            pages             | page                  | identity | There is page. Did you mean pages?
            LIMIT             | MOST                  | statics  | Shelf has no static field LIMIT
            class Tools       | class Other           | statics  | There is no class Tools
            extends IllegalStateException | extends RuntimeException | full | IllegalStateException should be thrown here
            throw new Full()  | return                | full     | IllegalStateException should be thrown, but nothing was
            throw new Full()  | throw new UnsupportedOperationException() | full | add is not written yet
            """)
    void aNearMissIsNamed(String right, String wrong, String check, String message) {
        String[] edits = wrong.startsWith("equals")
                ? new String[] {right, wrong, "o instanceof Book b && b.title", "o.title"}
                : new String[] {right, wrong};

        assertThat(LIBRARY.failures(edits).get(check)).contains(message);
    }

    @Test
    void anObjectOfAClassThatNoCheckKnowsIsRefused() {
        Bench bench = new Bench("""
                interface Code { Object make(); }
                class Checks { @Check(id = "a", points = 1) void a(Code code) { code.make(); } }
                """, "class Maker { static Object make() { return new Maker(); } }");

        assertThat(bench.failures().get("a")).contains("make gave back a Maker");
    }

    @Test
    void theRefereeSamplesAnObjectThatHasItsOwnGenerator() {
        Bench bench = new Bench(
                """
                interface Coin { boolean toss(); }
                interface Code { @New Coin coin(Random random); }
                class Checks { @Check(id = "a", points = 1) void a(Code code, Student student, Referee referee) {
                    Coin coin = code.coin(student.random(1));
                    referee.assertChances(unused -> coin.toss(), Map.of(true, 1, false, 1));
                } }
                """, "record Coin(java.util.Random random) { boolean toss() { return random.nextInt(2) == 0; } }");

        assertThat(bench.failures()).isEmpty();
        assertThat(bench.failures("nextInt(2)", "nextInt(3)")).containsOnlyKeys("a");
    }
}
