#include "opening.hpp"
#include "support/test_main.hpp"

#include <QBuffer>
#include <QtEndian>

#include <webp/encode.h>
#include <zlib.h>

namespace hitmask::app {
namespace {

QByteArray pngChunk(const QByteArray& typeAndData) {
    const auto* bytes = reinterpret_cast<const Bytef*>(typeAndData.constData());
    const auto bigEndian = [](qint64 number) { return bytesOf(4, {qbswap(static_cast<quint32>(number))}); };
    return bigEndian(typeAndData.size() - 4) + typeAndData +
           bigEndian(static_cast<qint64>(crc32_z(0, bytes, typeAndData.size())));
}

/// `header` is the size, depth and colour type in hexadecimal.
QByteArray pngOf(const char* header, const char* row, const QByteArray& chunks = {}) {
    return "\x89PNG\r\n\x1a\n" + pngChunk("IHDR" + QByteArray::fromHex(header) + QByteArray(3, 0)) + chunks +
           pngChunk("IDAT" + zlibOf(QByteArray(1, 0) + QByteArray::fromHex(row))) + pngChunk("IEND");
}

QByteArray tgaHeader(int type, int bits, int descriptor, int colours = 0) {
    return bytesOf(1, {0, colours > 0 ? 1 : 0, type}) + bytesOf(2, {0, colours}) +
           bytesOf(1, {colours > 0 ? 32 : 0}) + bytesOf(2, {0, 0, 2, 2}) + bytesOf(1, {bits, descriptor});
}

/// Two frames of 2 x 1 pixels, of 50 and 70 ms, each with one pixel clear.
QByteArray animatedGif() {
    return "GIF89a" + QByteArray::fromHex("0200 0100 800000 000000 ffffff"
                                          "21f904 09 0500 00 00  2c 0000 0000 0200 0100 00 02 02 0c0a 00"
                                          "21f904 09 0700 00 00  2c 0000 0000 0200 0100 00 02 02 440a 00 3b");
}

QByteArray encodedAs(const char* format, const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, format, 100);
    return buffer.data();
}

QByteArray webpOf(const QImage& image) {
    std::uint8_t* data = nullptr;
    const std::size_t size = WebPEncodeLosslessBGRA(image.constBits(), image.width(), image.height(),
                                                    static_cast<int>(image.bytesPerLine()), &data);
    QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    WebPFree(data);
    return bytes;
}

QByteArray riffChunk(const char* type, const QByteArray& data) {
    return type + bytesOf(4, {data.size()}) + data + QByteArray(data.size() % 2, 0);
}

/// The same animation as the GIF's.
QByteArray animatedWebp() {
    const auto frame = [](const char* row, int duration) {
        constexpr char replacesCanvas = 2;
        const QByteArray still = webpOf(picture({row}));
        return riffChunk("ANMF", bytesOf(3, {0, 0, 1, 0, duration}) + replacesCanvas +
                                     still.mid(still.indexOf("VP8L")));
    };
    return riffChunk("RIFF", "WEBP" + riffChunk("VP8X", bytesOf(4, {0x12}) + bytesOf(3, {1, 0})) +
                                 riffChunk("ANIM", QByteArray(6, 0)) + frame("#.", 50) + frame(".#", 70));
}

} // namespace

class ImagesTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    QStringList rowsOfFile(const QByteArray& bytes) const {
        return frameRows(opened(m_scratch.write("image", bytes)), 0);
    }

private slots:
    void deepPngsKeepTheirTransparency() {
        const QByteArray key = pngChunk("tRNS" + QByteArray::fromHex("1234 1234 1234"));
        QCOMPARE(rowsOfFile(pngOf("00000002 00000001 10 02", "1234 1234 1234  1234 1234 1235", key)),
                 QStringList(".#"));
        QCOMPARE(rowsOfFile(pngOf("00000002 00000001 10 04", "ffff 0064  ffff 0000")), QStringList("#."));
        const QByteArray greyKey = pngChunk("tRNS" + QByteArray::fromHex("000f"));
        QCOMPARE(rowsOfFile(pngOf("00000002 00000001 04 00", "f3", greyKey)), QStringList(".#"));
    }

    void tgasOfEveryKindComeOutUpright() {
        const QStringList expected = {"#.", "##"};
        const auto hex = QByteArray::fromHex;
        QCOMPARE(rowsOfFile(tgaHeader(2, 32, 8) + hex("010203ff 010203ff 010203ff 01020300")), expected);
        QCOMPARE(rowsOfFile(tgaHeader(10, 32, 8) + hex("82 010203ff 00 01020300")), expected);
        QCOMPARE(rowsOfFile(tgaHeader(10, 16, 0x31) + hex("00 ff7f 82 ffff")), expected);
        QCOMPARE(rowsOfFile(tgaHeader(1, 8, 0x28, 2) + hex("00000000 000000ff 01000101")), expected);
        QCOMPARE(rowsOfFile(tgaHeader(3, 16, 0x28) + hex("10ff 1000 10ff 10ff")), expected);
        QCOMPARE(rowsOfFile(tgaHeader(10, 32, 0) + hex("83 01020300")), QStringList(2, "##"));
        QCOMPARE(opened(m_scratch.write("image", tgaHeader(10, 24, 0) + hex("83 010203")))
                     .sheets[0]
                     .art->image.pixel(0, 0),
                 qRgb(3, 2, 1));
    }

    void anAnimationBecomesFrames() {
        for (const QByteArray& bytes : {animatedGif(), animatedWebp()}) {
            const Snapshot snapshot = opened(m_scratch.write("walk.GIF", bytes));
            QCOMPARE(frameRows(snapshot, 0), QStringList("#."));
            QCOMPARE(frameRows(snapshot, 1), QStringList(".#"));
            QVERIFY(snapshot.sheets[0].art->animations.at(0).steps ==
                    (std::vector<Animation::Step>{{0, 50}, {1, 70}}));
        }
    }

    void anImageThatIsCutShortIsRefused() {
        std::mt19937 random(1);
        const QImage image = randomPicture(random, {12, 9});
        for (const QByteArray& whole :
             {encodedAs("png", image), encodedAs("bmp", image), encodedAs("jpeg", image), webpOf(image),
              animatedGif(), tgaHeader(3, 8, 0) + "abcd"}) {
            QCOMPARE(refusal(m_scratch.write("image", whole)), QString());
            for (qsizetype length = whole.size() - 1; length >= 0; length -= 1 + whole.size() / 60) {
                QVERIFY2(!refusal(m_scratch.write("image", whole.left(length))).isEmpty(),
                         whole.left(4).toHex());
            }
        }
    }

    void absurdSizesAreRefused() {
        QVERIFY(refusal(m_scratch.write("image", pngOf("000186a0 000186a0 08 06", "00")))
                    .contains("100000 x 100000"));
        QVERIFY(refusal(m_scratch.write("image", animatedGif().replace(6, 4, "\xff\xff\xff\xff")))
                    .contains("too large"));
    }

    void aSizeThatTheDataCannotFillIsRefused() {
        const QByteArray jpeg = encodedAs("jpeg", picture({"a"}));
        const QByteArray side = QByteArray::fromHex("1010");
        for (const QByteArray& hollow :
             {pngOf("00004000 00004000 08 06", "00"), animatedGif().replace(32, 4, side + side),
              QByteArray(jpeg).replace(jpeg.indexOf("\xff\xc0") + 5, 4, side + side)}) {
            QVERIFY2(refusal(m_scratch.write("image", hollow)).contains("damaged"), hollow.left(4).toHex());
        }
    }

    void aPngMustUnpackToItsSize() {
        std::mt19937 random(1);
        QByteArray noise(1 << 18, 0);
        std::ranges::generate(noise, [&] { return static_cast<char>(random()); });
        QCOMPARE(refusal(m_scratch.write("image", pngOf("00000001 00000001 08 00", "00"))), QString());
        for (const QByteArray& row : {QByteArray(2, 0), QByteArray(1 << 20, 0), noise}) {
            QVERIFY(refusal(m_scratch.write("image", pngOf("00000001 00000001 08 00", row.toHex())))
                        .contains("damaged"));
        }
    }

    void aFolderIsOneSheetInNaturalOrder() {
        m_scratch.write("run/run10.png", picture({"###"}));
        m_scratch.write("run/Run2.PNG", picture({"#", "."}));
        m_scratch.write("run/run1.png", picture({".#"}));
        m_scratch.write("run/notes.txt", QByteArray("no picture"));
        const Snapshot snapshot = opened(m_scratch.path("run"));
        QCOMPARE(snapshot.sheets[0].frameCount(), 3);
        QCOMPARE(snapshot.sheets[0].art->frameName(1), QString("Run2"));
        QCOMPARE(frameRows(snapshot, 0) + frameRows(snapshot, 1) + frameRows(snapshot, 2),
                 QStringList({".#", "#", ".", "###"}));
        SourceLibrary library;
        QVERIFY(library.read({m_scratch.path("run")}));
        QVERIFY(library.allFiles().contains(m_scratch.path("run")));

        const Result<Source> two =
            importSource({m_scratch.path("run/run10.png"), m_scratch.path("run/run1.png")});
        QCOMPARE(two->sheets.at(0)->name, QString("run"));
        QCOMPARE(two->sheets.at(0)->frameName(0), QString("run1"));
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(images_test, QCoreApplication, ImagesTest)
#include "images_test.moc"
