// Times the real window, offscreen: huge sheets and projects beside small ones.

#include "driver/driver.hpp"

#include "formats/sources/proposal.hpp"
#include "ui/commands/project_commands.hpp"

#include <QBuffer>
#include <QDir>
#include <QElapsedTimer>
#include <QSignalSpy>

#include <malloc.h>

#include <cstdio>
#include <numeric>

namespace hitmask::app {
namespace {

constexpr int tileSide = 16;
constexpr int smallSide = 256;
constexpr int largeSide = 4096;
constexpr int rounds = 9;
constexpr double longestStall = 200;
constexpr double frameMilliseconds = 16.7;

/// Shaded blobs in a small palette, each tile its own, which compresses about as well as real pixel art.
QImage sheetPicture(int side) {
    std::mt19937 random(1);
    QImage image(side, side, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    for (int top = 0; top < side; top += tileSide) {
        for (int left = 0; left < side; left += tileSide) {
            const QPoint middle(between(random, 4, 11), between(random, 4, 11));
            const int radius = between(random, 4, 10);
            const int hue = 30 * between(random, 0, 11);
            for (int pixel = 0; pixel < tileSide * tileSide; ++pixel) {
                const QPoint place(pixel % tileSide, pixel / tileSide);
                if (QPoint::dotProduct(place - middle, place - middle) <= radius * radius) {
                    const int shade = place.y() / 6 + (between(random, 0, 7) == 0 ? 1 : 0);
                    image.setPixel(place + QPoint(left, top),
                                   QColor::fromHsv(hue, 150, 230 - 40 * shade).rgb());
                }
            }
        }
    }
    return image;
}

template <typename Work>
double millisecondsOf(Work work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double quantile(std::vector<double> times, double share) {
    std::ranges::sort(times);
    return times[static_cast<std::size_t>(share * static_cast<double>(times.size() - 1))];
}

double allocatedMegabytes() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

void report(const char* what, double value, const char* unit, std::optional<double> target = {}) {
    std::printf("%-58s %8.2f %-3s", what, value, unit);
    if (target) {
        std::printf("  target %g%s", *target, value <= *target ? "" : ", MISSED");
    }
    std::printf("\n");
}

/// The longest that the window could not have answered during some work, which has to run its event loop.
template <typename Work>
double longestStallOf(Work work) {
    QElapsedTimer sinceTick;
    double longest = 0;
    const auto tick = [&] { longest = std::max(longest, static_cast<double>(sinceTick.restart())); };
    QTimer ticks;
    QObject::connect(&ticks, &QTimer::timeout, tick);
    sinceTick.start();
    ticks.start(1);
    work();
    tick();
    return longest;
}

/// A window with a project of one sheet, and perhaps more small sheets and maps.
class Subject {
public:
    explicit Subject(int side, int sheets = 1, int maps = 0) : m_side(side) {
        const Scratch& scratch = m_driver.scratch;
        QStringList command = {"new", "-o", "game.hmproj", scratch.write("art.png", sheetPicture(side))};
        if (sheets == 1) {
            command << "--grid"
                    << "16x16";
        } else {
            command.back() = writeTileset("art");
        }
        for (int sheet = 1; sheet < sheets; ++sheet) {
            scratch.write(QString("%1.png").arg(sheet), sheetPicture(4 * tileSide));
            command << writeTileset(QString::number(sheet));
        }
        for (int map = 0; map < maps; ++map) {
            const QString text =
                R"(<map width="2" height="1" tilewidth="16" tileheight="16"><tileset firstgid="1" source="%1.tsx"/>)"
                R"(<layer name="ground"><data encoding="csv">1,2</data></layer></map>)";
            command << scratch.write(QString("level %1.tmx").arg(map),
                                     text.arg(1 + map % (sheets - 1)).toUtf8());
        }
        if (scratch.run(command).status != 0) {
            qFatal("The project cannot be made");
        }
    }

    QImage decode() const { return QImage(m_driver.scratch.path("art.png")); }

    void close() {
        m_driver.window().parts().editor.document.open({});
        QCoreApplication::processEvents();
    }

    /// Ends when every mask is made and the window has painted.
    void open() {
        openFiles(parts(), {m_driver.scratch.path("game.hmproj")});
        // The preview would show the first map of a project that has one.
        parts().preview.map().showNone();
        waitForMasks();
    }

    /// Shows the same top-left corner of either sheet, at 400%, with a brush of 4 pixels.
    void readyBrush() {
        m_driver.key("B, +, +, +, 3");
        m_driver.canvas().view.reveal({0, 0, smallSide / 2, smallSide / 4});
    }

    /// The time of each step of a stroke, with its repaint, and last that of letting go.
    std::vector<double> stroke(QPoint start, int steps) {
        const Driver::Mouse mouse = m_driver.canvas();
        std::vector<double> times;
        const auto timed = [&](auto act) {
            times.push_back(millisecondsOf([&] {
                act();
                QCoreApplication::processEvents();
            }));
        };
        mouse.press(start);
        QCoreApplication::processEvents();
        for (int step = 1; step <= steps; ++step) {
            timed([&] { mouse.move(start + QPoint(2 * step, step % 8)); });
        }
        timed([&] { mouse.release(start + QPoint(2 * steps, steps % 8)); });
        return times;
    }

    /// Megabytes that so many strokes of 60 pixels, all over the sheet, keep allocated.
    double memoryOfStrokes(int count) {
        std::mt19937 random(2);
        const int stepsBefore = m_driver.history().count();
        const double before = allocatedMegabytes();
        while (m_driver.history().count() < stepsBefore + count) {
            const QPoint start(between(random, 0, m_side - 64), between(random, 0, m_side - 16));
            m_driver.canvas().view.reveal({start, QSize(64, 16)});
            stroke(start, 30);
        }
        QTest::qWait(3000);
        return allocatedMegabytes() - before;
    }

    /// Megabytes that so many rounds keep allocated, each of a change to the picture and a dot on it.
    double memoryOfRetouches(int count) {
        QImage image = decode();
        double before = 0;
        // The first round warms up what every later one reuses.
        for (int round = 0; round <= count; ++round) {
            image.setPixel(round * tileSide % m_side, round, qRgb(round, 0, 255));
            QSignalSpy reloads(&parts().watcher, &SourceWatcher::reloaded);
            QBuffer png;
            image.save(&png, "png", 80);
            if (!writeFiles({{m_driver.scratch.path("art.png"), png.data()}}) || !reloads.wait(60'000)) {
                qFatal("The art was not read again");
            }
            waitForMasks();
            m_driver.canvas().click({round % 8 * tileSide + 3, round / 8 * 8 + 3});
            if (round == 0 || round == count) {
                QTest::qWait(3000);
                before = round == 0 ? allocatedMegabytes() : before;
            }
        }
        return allocatedMegabytes() - before;
    }

    /// Fills every frame, and reports on keeping that safe.
    void timeSavingAndRecovery() {
        m_driver.key("Ctrl+A");
        parts().actions["mask.fill"]->trigger();
        QCoreApplication::processEvents();
        const QDir copies(parts().dataFolder + "/recovery");
        const double keeping =
            longestStallOf([&] { waitUntil([&] { return !copies.entryList({"*.hmproj"}).isEmpty(); }); });
        const QByteArray copy = m_driver.scratch.read(copies.entryInfoList({"*.hmproj"}).front().filePath());
        double whole = 0;
        const double saving =
            longestStallOf([&] { whole = millisecondsOf([&] { m_driver.key("Ctrl+S"); }); });
        report("With 262,144 frames filled, the project takes",
               static_cast<double>(m_driver.scratch.read("game.hmproj").size()) / 1e6, "MB", 30);
        report("  saving it, while the user works on", whole, "ms");
        report("  longest stall of the window while it is saved", saving, "ms", longestStall);
        report("  longest stall while its recovery copy is kept", keeping, "ms", longestStall);

        close();
        m_driver.scratch.write(copies.filePath("left.hmproj"), copy);
        m_driver.prompts.answers = {0};
        const double recovering = longestStallOf([&] {
            parts().actions["file.recover"]->trigger();
            waitForMasks();
            waitUntil([&] { return !copies.exists("left.hmproj"); });
        });
        report("  longest stall while that copy is recovered", recovering, "ms", longestStall);
    }

private:
    WindowParts& parts() { return m_driver.window().parts(); }

    template <typename Condition>
    static void waitUntil(Condition condition) {
        if (!QTest::qWaitFor(condition, 60'000)) {
            qFatal("The editor did not get there in a minute");
        }
    }

    void waitForMasks() {
        while (parts().editor.masks.job().isBusy()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        QCoreApplication::processEvents();
    }

    QString writeTileset(const QString& name) const {
        const QString text =
            R"(<tileset name="%1" tilewidth="16" tileheight="16"><image source="%1.png"/></tileset>)";
        return m_driver.scratch.write(name + ".tsx", text.arg(name).toUtf8());
    }

    Driver m_driver;
    int m_side;
};

void timeOpening(Subject& large) {
    std::vector<double> decoding;
    std::vector<double> opening;
    std::vector<double> guessing;
    const Source source{{std::make_shared<const Art>(artFromImage("art", large.decode()))}};
    for (int round = 0; round < rounds; ++round) {
        large.close();
        decoding.push_back(millisecondsOf([&] { large.decode(); }));
        guessing.push_back(millisecondsOf([&] { SourceProposal::of(source); }));
        opening.push_back(millisecondsOf([&] { large.open(); }));
    }
    report("Decoding the image with QImage", quantile(decoding, 0.5), "ms");
    report("Opening its project, generating and painting", quantile(opening, 0.5), "ms");
    report("  as a multiple of decoding", quantile(opening, 0.5) / quantile(decoding, 0.5), "x", 2);
    report("Guessing grid and rule, when it is first added", quantile(guessing, 0.5), "ms");
}

void timeBrush(Subject& small, Subject& large) {
    std::array<std::vector<double>, 2> steps;
    std::vector<double> releases;
    for (int round = 0; round < rounds; ++round) {
        for (const int which : {0, 1}) {
            std::vector<double> times = (which == 0 ? small : large).stroke({4, 4 + 6 * round}, 56);
            releases.insert(releases.end(), which, times.back());
            steps.at(which).insert(steps.at(which).end(), times.begin(), times.end() - 1);
        }
    }
    report("A brush step with its repaint, 256 x 256", quantile(steps[0], 0.5), "ms");
    report("A brush step with its repaint, 4096 x 4096", quantile(steps[1], 0.5), "ms");
    report("  as a multiple of the small sheet's", quantile(steps[1], 0.5) / quantile(steps[0], 0.5), "x",
           1.5);
    report("  99th percentile", quantile(steps[1], 0.99), "ms", frameMilliseconds);
    report("Ending a stroke, 4096 x 4096", quantile(releases, 0.5), "ms", frameMilliseconds);
}

void timeLargeProject() {
    std::array<std::vector<double>, 2> releases;
    std::array subjects = {Subject(smallSide), Subject(smallSide, 300, 200)};
    for (Subject& subject : subjects) {
        subject.open();
        subject.readyBrush();
    }
    for (int round = 0; round < 3 * rounds; ++round) {
        for (const int which : {0, 1}) {
            releases.at(which).push_back(subjects.at(which).stroke({4, 4 + 2 * round}, 8).back());
        }
    }
    report("Ending a stroke, with one sheet", quantile(releases[0], 0.5), "ms");
    report("Ending a stroke, with 300 sheets and 200 maps", quantile(releases[1], 0.5), "ms");
    report("  as a multiple of one sheet's", quantile(releases[1], 0.5) / quantile(releases[0], 0.5), "x", 2);
}

void timeLargeSheet() {
    Subject large(largeSide);
    timeOpening(large);
    large.readyBrush();
    Subject small(smallSide);
    small.open();
    small.readyBrush();
    timeBrush(small, large);
    report("Memory kept by 1,000 strokes", large.memoryOfStrokes(1000), "MB", 20);
}

void measureChangingArt() {
    Subject large(largeSide);
    large.open();
    large.readyBrush();
    report("Memory kept by 50 changes to the picture, each with a dot", large.memoryOfRetouches(50), "MB",
           50);
}

void timeFilledSheet() {
    Subject huge(2 * largeSide);
    huge.open();
    huge.timeSavingAndRecovery();
}

/// Hills of a million cells on two layers, which the hero runs over with the camera following.
void timePlay() {
    constexpr int side = 1000;
    Driver driver;
    driver.window().resize(1920, 1080);
    driver.scratch.write("art.png", sheetPicture(smallSide));
    std::mt19937 random(3);
    QByteArray text =
        R"(<map width="1000" height="1000" tilewidth="16" tileheight="16"><tileset firstgid="1" )"
        R"(name="art" tilewidth="16" tileheight="16"><image source="art.png"/></tileset>)";
    for (const QByteArray name : {"Background", "Terrain"}) {
        text += "<layer name='" + name + "'><data encoding='csv'>";
        for (int cell = 0; cell < side * side; ++cell) {
            const bool isFilled = name == "Background" || cell / side > side / 2 + cell % side / 8;
            text += QByteArray::number(isFilled ? between(random, 1, 255) : 0) + ',';
        }
        text.chop(1);
        text += "</data></layer>";
    }
    driver.scratch.write("level.tmx", text + "</map>");
    driver.scratch.run("new level.tmx --propose --rule full -o game.hmproj");

    WindowParts& parts = driver.window().parts();
    const double opening = millisecondsOf([&] {
        openFiles(parts, {driver.scratch.path("game.hmproj")});
        parts.editor.workspace.selectMap(driver.project().maps.front().id);
        parts.play.choose({.isFromAbove = false, .speed = 300, .stepHeight = tileSide});
        parts.play.start({100, side / 2 * tileSide});
        if (!QTest::qWaitFor([&] { return parts.play.walker().has_value(); }, 60'000)) {
            qFatal("The hero was not dropped");
        }
    });
    parts.play.setKeys({{1, 0}});
    QTest::qWait(200);
    std::vector<double> frames(600);
    std::ranges::generate(frames, [&] {
        return millisecondsOf([&] {
            parts.play.advance();
            QCoreApplication::sendPostedEvents();
        });
    });
    report("Opening a map of 1,000 x 1,000 tiles, until it plays", opening, "ms");
    report("  the hero runs", parts.play.walker()->position().x(), "px");
    report("  a step with its repaint, 1920 x 1080", quantile(frames, 0.5), "ms");
    report("  99th percentile", quantile(frames, 0.99), "ms", frameMilliseconds);
    std::vector<double> repaints(rounds);
    std::ranges::generate(repaints, [&] { return millisecondsOf([&] { driver.canvas().view.repaint(); }); });
    report("  repainting the whole stage", quantile(repaints, 0.5), "ms", frameMilliseconds);
}

} // namespace
} // namespace hitmask::app

int main(int argc, char* argv[]) {
    using namespace hitmask::app;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);

    // Arguments name the parts to run.
    const QStringList wanted = QApplication::arguments().mid(1);
    for (const auto& [name, part] :
         {std::pair("sheet", &timeLargeSheet), std::pair("project", &timeLargeProject),
          std::pair("art", &measureChangingArt), std::pair("saving", &timeFilledSheet),
          std::pair("play", &timePlay)}) {
        if (wanted.isEmpty() || wanted.contains(name)) {
            part();
        }
    }
}
