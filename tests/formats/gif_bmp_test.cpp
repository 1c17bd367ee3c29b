#include "cases.hpp"
#include "opening.hpp"
#include "support/test_main.hpp"

namespace hitmask::app {
namespace {

/// A frame with a digit for each pixel's index. Its codes are a byte each, with the table cleared before
/// each.
QByteArray gifFrame(const QRect& rect, const QByteArray& digits, int disposal, int clearIndex = -1,
                    bool isInterlaced = false) {
    QByteArray codes;
    for (const char digit : digits) {
        codes += bytesOf(1, {0x80, digit - '0'});
    }
    return bytesOf(1, {'!', 0xf9, 4, disposal << 2 | (clearIndex >= 0 ? 1 : 0), 5, 0, clearIndex, 0, ','}) +
           bytesOf(2, {rect.x(), rect.y(), rect.width(), rect.height()}) +
           bytesOf(1, {isInterlaced ? 0x40 : 0, 7, codes.size() + 1}) + codes + bytesOf(1, {0x81, 0});
}

/// Of 2 x 1 pixels, with bit fields if there are `masks`.
QByteArray bmpOf(int header, int depth, const QByteArray& masks, const QByteArray& row,
                 const QByteArray& palette = {}) {
    const int rest = std::max(header - 40, masks.isEmpty() ? 0 : 12);
    const QByteArray info = bytesOf(4, {header, 2, 1}) + bytesOf(2, {1, depth}) +
                            bytesOf(4, {masks.isEmpty() ? 0 : 3, row.size(), 0, 0, palette.size() / 4, 0}) +
                            masks.leftJustified(rest, 0, true) + palette;
    return "BM" + bytesOf(4, {14 + info.size() + row.size(), 0, 14 + info.size()}) + info + row;
}

} // namespace

class GifBmpTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    /// The frames, one after another.
    QStringList rowsOfGif(const QByteArrayList& frames, QSize screen = {3, 1}) const {
        const QByteArray palette = QByteArray::fromHex("000000 ff0000 00ff00 0000ff");
        const auto sheet =
            opened(m_scratch.write("image", "GIF89a" + bytesOf(2, {screen.width(), screen.height()}) +
                                                bytesOf(1, {0x81, 1, 0}) + palette + frames.join() + ';'));
        QStringList rows;
        for (int frame = 0; frame < frames.size(); ++frame) {
            rows += frameRows(sheet, frame);
        }
        return rows;
    }

    QString rowOfBmp(const QByteArray& bytes) const {
        return frameRows(opened(m_scratch.write("image", bytes)), 0).join('/');
    }

private slots:
    void aGifMayStartOpaque() {
        const auto sheet = opened(caseFile("gif-opaque-first-frame/crumble.gif"));
        QCOMPARE(frameRows(sheet, 0) + frameRows(sheet, 1) + frameRows(sheet, 2),
                 QStringList({"####", "####", "#..#", "####", "....", "#..#"}));
    }

    void disposalBelongsToEachFrame() {
        const QByteArray dot = gifFrame({2, 0, 1, 1}, "1", 0);
        const QByteArray start = gifFrame({0, 0, 1, 1}, "2", 1);
        for (const auto& [disposal, last] : {std::pair(0, "###"), {1, "###"}, {2, "..#"}, {3, "#.#"}}) {
            QCOMPARE(rowsOfGif({start, gifFrame({0, 0, 2, 1}, "33", disposal), dot}),
                     QStringList({"#..", "##.", last}));
        }
        QCOMPARE(rowsOfGif({gifFrame({0, 0, 3, 1}, "111", 3), dot}), QStringList({"###", "..#"}));
    }

    void transparencyBelongsToEachFrame() {
        const QRect all(0, 0, 3, 1);
        QCOMPARE(rowsOfGif({gifFrame(all, "012", 2, 0), gifFrame(all, "012", 2, 1), gifFrame(all, "012", 2),
                            gifFrame(all, "012", 1, 2), gifFrame(all, "000", 1, 0)}),
                 QStringList({".##", "#.#", "###", "##.", "##."}));
    }

    void aGifMayBeInterlacedOrOverhang() {
        QCOMPARE(rowsOfGif({gifFrame({0, 0, 1, 5}, "11000", 0, 0, true)}, {1, 5}).join(""), QString("#...#"));
        QCOMPARE(rowsOfGif({gifFrame({1, 0, 2, 1}, "11", 2), gifFrame({2, 0, 2, 2}, "1111", 2),
                            gifFrame({9, 9, 1, 1}, "1", 2)},
                           {1, 1}),
                 QStringList({".##", "..#", "..."}));
    }

    void asepritesBmpHasAlpha() {
        QCOMPARE(frameRows(opened(caseFile("bmp-56-byte-header/sprite.bmp")), 0),
                 QStringList({".##.", "####", "#..#"}));
    }

    void bmpAlphaIsReadAsSdlDoes_data() {
        QTest::addColumn<int>("header");
        for (const int header : {40, 52, 56, 108, 124}) {
            QTest::addRow("%d", header) << header;
        }
    }

    void bmpAlphaIsReadAsSdlDoes() {
        QFETCH(int, header);
        const QByteArray usual = bytesOf(4, {0xff0000, 0xff00, 0xff, 0xff000000});
        const QByteArray mixed = bytesOf(4, {0xff102030, 0x00102030});
        const QByteArray clear = bytesOf(4, {0x102030, 0x102030});
        const bool statesAlpha = header >= 56;
        QCOMPARE(rowOfBmp(bmpOf(header, 32, {}, mixed)), QString("#."));
        QCOMPARE(rowOfBmp(bmpOf(header, 32, {}, clear)), QString("##"));
        QCOMPARE(rowOfBmp(bmpOf(header, 32, usual, mixed)), QString(statesAlpha ? "#." : "##"));
        QCOMPARE(rowOfBmp(bmpOf(header, 32, usual, clear)), QString(statesAlpha ? ".." : "##"));
        QCOMPARE(rowOfBmp(bmpOf(header, 32, bytesOf(4, {0xff000000, 0xff0000, 0xff00, 0xff}),
                                bytesOf(4, {0xff000000, 1}))),
                 QString(statesAlpha ? ".#" : "##"));
        QCOMPARE(rowOfBmp(bmpOf(header, 16, {}, bytesOf(2, {0x8000, 0}))), QString("##"));
        QCOMPARE(rowOfBmp(bmpOf(header, 24, {}, QByteArray(8, 0))), QString("##"));

        const auto firstPixel = [&](const QByteArray& bytes) {
            return importSource({m_scratch.write("image", bytes)})->sheets.at(0)->image.pixel(0, 0);
        };
        QCOMPARE(firstPixel(bmpOf(header, 32, usual, mixed)), 0xff102030U);
        QCOMPARE(firstPixel(bmpOf(header, 8, {}, QByteArray(4, 0), bytesOf(4, {0x102030}))), 0xff102030U);
        // A short channel at its highest is 255, or no threshold would find the pixel solid.
        QCOMPARE(qAlpha(firstPixel(
                     bmpOf(header, 16, bytesOf(4, {0x7c00, 0x3e0, 0x1f, 0x8000}), bytesOf(2, {0x8000, 0})))),
                 255);
        QCOMPARE(qAlpha(firstPixel(
                     bmpOf(header, 16, bytesOf(4, {0xf00, 0xf0, 0xf, 0xf000}), bytesOf(2, {0xf000, 0})))),
                 255);
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(gif_bmp_test, QCoreApplication, GifBmpTest)
#include "gif_bmp_test.moc"
