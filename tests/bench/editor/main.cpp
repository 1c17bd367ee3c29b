// Times the real window, offscreen, on a sheet of 65,536 frames beside one of 256.

#include "driver/driver.hpp"

#include "ui/commands/project_commands.hpp"
#include "ui/dialogs/slice_dialog.hpp"

#include <QElapsedTimer>

#include <malloc.h>

#include <cstdio>
#include <numeric>

namespace hitmask::app {
namespace {

constexpr int tileSide = 16;
constexpr int smallSide = 256;
constexpr int largeSide = 4096;
constexpr int rounds = 9;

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

/// A window with a project of one sheet.
class Subject {
public:
    explicit Subject(int side) : m_side(side) {
        m_driver.scratch.write("art.png", sheetPicture(side));
        if (m_driver.scratch.run("new art.png --grid 16x16 -o game.hmproj").status != 0) {
            qFatal("The project cannot be made");
        }
    }

    QImage decode() const { return QImage(m_driver.scratch.path("art.png")); }

    void close() {
        m_driver.window().parts().editor.document.open(emptyProject(), {}, {});
        QCoreApplication::processEvents();
    }

    /// Ends when every mask is made and the window has painted.
    void open() {
        WindowParts& parts = m_driver.window().parts();
        openFiles(parts, {m_driver.scratch.path("game.hmproj")});
        while (parts.editor.masks.job().isBusy()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        QCoreApplication::processEvents();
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

private:
    Driver m_driver;
    int m_side;
};

void report(const char* what, double value, const char* unit, std::optional<double> target = {}) {
    std::printf("%-58s %8.2f %-3s", what, value, unit);
    if (target) {
        std::printf("  target %g%s", *target, value <= *target ? "" : ", MISSED");
    }
    std::printf("\n");
}

void timeOpening(Subject& large) {
    std::vector<double> decoding;
    std::vector<double> opening;
    std::vector<double> guessing;
    const Art art = artFromImage("art", large.decode());
    for (int round = 0; round < rounds; ++round) {
        large.close();
        decoding.push_back(millisecondsOf([&] { large.decode(); }));
        guessing.push_back(millisecondsOf([&] { SliceProposal::of(art); }));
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
    constexpr double frameMilliseconds = 16.7;
    report("A brush step with its repaint, 256 x 256", quantile(steps[0], 0.5), "ms");
    report("A brush step with its repaint, 4096 x 4096", quantile(steps[1], 0.5), "ms");
    report("  as a multiple of the small sheet's", quantile(steps[1], 0.5) / quantile(steps[0], 0.5), "x",
           1.5);
    report("  99th percentile", quantile(steps[1], 0.99), "ms", frameMilliseconds);
    report("Ending a stroke, 4096 x 4096", quantile(releases, 0.5), "ms", frameMilliseconds);
}

} // namespace
} // namespace hitmask::app

int main(int argc, char* argv[]) {
    using namespace hitmask::app;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);

    Subject large(largeSide);
    timeOpening(large);
    large.readyBrush();
    Subject small(smallSide);
    small.open();
    small.readyBrush();
    timeBrush(small, large);
    report("Memory kept by 1,000 strokes", large.memoryOfStrokes(1000), "MB", 20);
}
