#include "support/pictures.hpp"
#include "support/scratch.hpp"
#include "support/test_main.hpp"

#include "editing/tools/tool_driver.hpp"
#include "formats/sources/adding_sources.hpp"
#include "model/edits/changed_art.hpp"
#include "model/masks/mask_generator.hpp"

namespace hitmask::app {
namespace {

constexpr int tileSide = 8;
constexpr int sheetColumns = 5;
constexpr int sheetPlaces = 15;

/// Keeps a sheet on disk and changes it as an artist would. It knows which tile lies where, and the editor
/// does not.
class Artist {
public:
    static constexpr int blank = -1;

    Artist(const Scratch& scratch, std::mt19937& random) : m_scratch(scratch), m_random(random) {
        while (m_places.size() < sheetPlaces) {
            m_places.push_back(m_places.size() % 5 == 4 ? Place() : newTile());
        }
        save();
    }

    QString path() const { return m_scratch.path("art.png"); }
    int tileAt(int frame) const { return m_places[frame].tile; }
    /// Counts the tile's retouches, so it differs whenever its pixels do.
    int versionAt(int frame) const { return m_places[frame].version; }

    void change() {
        m_earlier.push_back(m_places);
        const auto place = [this] { return m_places.begin() + between(m_random, 0, sheetPlaces - 1); };
        const int kind = between(m_random, 0, 6);
        if (kind == 0 || kind == 1) {
            std::iter_swap(place(), place());
        }
        if (kind == 1 || kind == 2) {
            retouch(*place());
        } else if (kind == 3) {
            m_places.erase(place());
            m_places.push_back(between(m_random, 0, 1) == 0 ? Place() : newTile());
        } else if (kind == 4) {
            std::rotate(m_places.begin(), place(), m_places.end());
        } else if (kind > 4) {
            m_places = m_earlier[between(m_random, 0, static_cast<int>(m_earlier.size()) - 1)];
        }
        save();
    }

private:
    struct Place {
        int tile = blank;
        int version = 0;
    };

    Place newTile() { return {m_tiles++}; }
    void retouch(Place& place) { place.version = place.tile == blank ? 0 : ++m_retouches; }

    void save() const {
        QImage image(QSize(sheetColumns, sheetPlaces / sheetColumns) * tileSide, QImage::Format_ARGB32);
        image.fill(0);
        for (int frame = 0; frame < sheetPlaces; ++frame) {
            const QPoint corner = QPoint(frame % sheetColumns, frame / sheetColumns) * tileSide;
            std::mt19937 pattern(tileAt(frame));
            for (int pixel = 0; pixel < tileSide * tileSide && tileAt(frame) != blank; ++pixel) {
                const bool isRetouched =
                    versionAt(frame) > 0 && pixel == versionAt(frame) % (tileSide * tileSide);
                image.setPixel(corner + QPoint(pixel % tileSide, pixel / tileSide),
                               (pattern() ^ (isRetouched ? 0x808080 + versionAt(frame) : 0)) | 0xff000000U);
            }
        }
        m_scratch.write("art.png", image);
    }

    const Scratch& m_scratch;
    std::mt19937& m_random;
    std::vector<Place> m_places;
    std::vector<std::vector<Place>> m_earlier;
    int m_tiles = 0;
    int m_retouches = 0;
};

/// What was painted on one tile, and on which of its versions.
struct TileEdits {
    Bitmap pixels = emptyBitmap({tileSide, tileSide});
    int version = 0;
};
using EditsByTile = std::map<int, TileEdits>;

/// What is wrong with where the snapshot has the edits; empty if nothing is. Unless it `hasSeenEveryStep`, an
/// editor may guess wrongly where a tile is gone, but must say that it guesses.
QString faultIn(const Snapshot& snapshot, const Artist& artist, const EditsByTile& painted,
                bool hasSeenEveryStep) {
    const Sheet& sheet = snapshot.sheets[0];
    MaskGenerator generator(snapshot, sheet, {});
    std::size_t found = 0;
    for (int frame = 0; frame < sheetPlaces; ++frame) {
        const auto own = painted.find(artist.tileAt(frame));
        const Bitmap mask = generator.mask(frame);
        if (own == painted.end()) {
            if (mask.count() > 0 && !sheet.hasChangedArt(frame)) {
                return QString("frame %1 has another tile's edits, unflagged").arg(frame);
            }
            found += mask.count() > 0 ? 1 : 0;
            continue;
        }
        const bool isAsApproved = own->second.version == artist.versionAt(frame);
        if (mask != own->second.pixels &&
            (isAsApproved || hasSeenEveryStep || (mask.count() > 0 && !sheet.hasChangedArt(frame)))) {
            return QString("frame %1 lacks its edits").arg(frame);
        }
        if (mask.count() > 0 && sheet.hasChangedArt(frame) == isAsApproved) {
            return QString("frame %1 is flagged wrongly").arg(frame);
        }
        found += mask.count() > 0 ? 1 : 0;
    }
    const std::vector<Problem> problems = findProblems(snapshot);
    const std::size_t absent = std::ranges::count(problems, Problem::Kind::AbsentFrame, &Problem::kind);
    return found + absent == painted.size() ? QString() : "edits were dropped";
}

} // namespace

class RandomArtTest : public QObject {
    Q_OBJECT

private slots:
    void everyEditStaysOnTheTileThatItWasPaintedOn_data() {
        QTest::addColumn<unsigned>("seed");
        for (unsigned seed = 1; seed <= 8; ++seed) {
            QTest::addRow("%u", seed) << seed;
        }
    }

    void everyEditStaysOnTheTileThatItWasPaintedOn() {
        QFETCH(unsigned, seed);
        std::mt19937 random(seed);
        const Scratch scratch;
        Artist artist(scratch, random);
        Editor editor;
        ToolDriver tools(editor);
        Document& document = editor.document;
        SourceLibrary library;
        Project project = emptyProject();
        QVERIFY(addSource(project, {artist.path()}, *library.read({artist.path()}),
                          {{Slicing::Kind::Grid, {{tileSide, tileSide}}}, {.rule = Rule::None}}, {}));
        document.open(OpenedProject::of(project, library));
        const QString path = scratch.path("game.hmproj");
        std::vector<EditsByTile> states(1);
        std::optional<EditsByTile> saved;

        for (int step = 0; step < 250; ++step) {
            const int frame = between(random, 0, sheetPlaces - 1);
            const int tile = artist.tileAt(frame);
            const Sheet& sheet = editor.snapshot().sheets[0];
            const int before = document.history().index();
            EditsByTile next = states[before];
            const int kind = between(random, 0, 9);
            if (kind < 3) {
                artist.change();
                document.takeArt(document.artReading(document.library(), {artist.path()})({}));
            } else if (kind == 3) {
                document.history().setIndex(
                    between(random, std::max(0, before - 4), document.history().count()));
            } else if (kind == 4) {
                QVERIFY(saveProject({path}, editor.snapshot(), document.library()));
                saved = next;
                QCOMPARE(maskRows(OpenedProject::read(path)->snapshot), maskRows(editor.snapshot()));
            } else if (sheet.hasChangedArt(frame) && next.contains(tile)) {
                next[tile].version = artist.versionAt(frame);
                editor.editSheet("Keep",
                                 [&](SheetEdit& edit) { keepEdits(edit, *edit.sheet().table.idOf(frame)); });
            } else if (tile != Artist::blank && !sheet.hasChangedArt(frame)) {
                const QPoint pixel{between(random, 0, tileSide - 1), between(random, 0, tileSide - 1)};
                next[tile].pixels.set(pixel.x(), pixel.y());
                next[tile].version = artist.versionAt(frame);
                tools.press({sheet.frameRect(frame).topLeft() + pixel});
                tools.release();
            }
            if (kind > 4 && document.history().index() > before) {
                states.resize(before + 1);
                states.push_back(next);
            }
            QCOMPARE(faultIn(editor.snapshot(), artist, states[document.history().index()], true), QString());
            QCOMPARE(rowsOf(editor.masks
                                .masksIn(editor.snapshot().sheets[0], {},
                                         editor.snapshot().sheets[0].art->image.rect())
                                .bitmap),
                     maskRows(editor.snapshot()));
            if (saved && kind < 3) {
                // As the command line finds it: the art has gone on since the save.
                QCOMPARE(faultIn(OpenedProject::read(path)->snapshot, artist, *saved, false), QString());
            }
        }
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(random_art_test, QCoreApplication, RandomArtTest)
#include "random_art_test.moc"
