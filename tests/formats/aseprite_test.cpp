#include "opening.hpp"
#include "support/test_main.hpp"

namespace hitmask::app {
namespace {

QByteArray aseChunk(int type, const QByteArray& data) {
    return bytesOf(4, {data.size() + 6}) + bytesOf(2, {type}) + data;
}

QByteArray aseString(const QByteArray& text) {
    return bytesOf(2, {text.size()}) + text;
}

QByteArray aseLayer(const QByteArray& name, int flags = 1, int type = 0, int level = 0, int mode = 0,
                    int opacity = 255) {
    return aseChunk(0x2004, bytesOf(2, {flags, type, level, 0, 0, mode}) + bytesOf(4, {opacity}) +
                                aseString(name) + (type == 2 ? bytesOf(4, {0}) : QByteArray()));
}

QByteArray aseCel(int layer, QPoint at, int type, const QByteArray& data) {
    return aseChunk(0x2005, bytesOf(2, {layer, at.x(), at.y()}) + '\xff' + bytesOf(2, {type}) +
                                QByteArray(7, 0) + data);
}

/// One row of pixels, in hexadecimal.
QByteArray aseRow(int layer, QPoint at, int width, const char* pixels) {
    return aseCel(layer, at, 2, bytesOf(2, {width, 1}) + zlibOf(QByteArray::fromHex(pixels)));
}

QByteArray aseTag(const QByteArray& name, int first, int last, int direction, int repeats) {
    return bytesOf(2, {first, last}) + bytesOf(1, {direction}) + bytesOf(2, {repeats}) + QByteArray(10, 0) +
           aseString(name);
}

/// A sprite of 4 x 2 pixels. Frame `n` lasts `10 * (n + 1)` ms, and the transparent index is 1.
QByteArray aseFile(int depth, const QList<QByteArrayList>& frames) {
    QByteArray file = (bytesOf(4, {0}) + bytesOf(2, {0xa5e0, frames.size(), 4, 2, depth}) + bytesOf(4, {1}) +
                       QByteArray(10, 0) + '\1')
                          .leftJustified(128, 0);
    for (qsizetype frame = 0; frame < frames.size(); ++frame) {
        const QByteArray chunks = frames[frame].join();
        file += bytesOf(4, {chunks.size() + 16}) +
                bytesOf(2, {0xf1fa, frames[frame].size(), 10 * (frame + 1), 0, 0, 0}) + chunks;
    }
    return file;
}

} // namespace

class AsepriteTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    Snapshot sprite(int depth, const QList<QByteArrayList>& frames, const QString& layer = {}) const {
        return opened(m_scratch.write("sprite.ase", aseFile(depth, frames)), {{}, {.artLayer = layer}});
    }

private slots:
    void everyColourModeIsRead() {
        const QStringList expected = {"#.#.", "...."};
        QCOMPARE(frameRows(sprite(32, {{aseLayer("a"), aseRow(0, {}, 3, "000000ff ffffff00 00000001")}}), 0),
                 expected);
        QCOMPARE(frameRows(sprite(16, {{aseLayer("a"), aseRow(0, {}, 3, "00ff ff00 0001")}}), 0), expected);
        const QByteArray palette = aseChunk(0x0004, QByteArray::fromHex("0100 00 02 000000 ffffff"));
        QCOMPARE(frameRows(sprite(8, {{palette, aseLayer("a"), aseRow(0, {}, 3, "00 01 00")}}), 0), expected);
        QCOMPARE(
            frameRows(sprite(8, {{palette, aseLayer("background", 9), aseRow(0, {}, 3, "00 01 00")}}), 0),
            QStringList({"###.", "...."}));
    }

    void celsMayBeLinkedAbsentOrOutside() {
        const Snapshot snapshot = sprite(16, {{aseLayer("a"), aseRow(0, {-1, 1}, 3, "00ff 00ff 00ff")},
                                              {},
                                              {aseCel(0, {}, 1, bytesOf(2, {0}))}});
        QCOMPARE(frameRows(snapshot, 0), QStringList({"....", "##.."}));
        QCOMPARE(frameRows(snapshot, 1), QStringList(2, "...."));
        QCOMPARE(frameRows(snapshot, 2), frameRows(snapshot, 0));
        QCOMPARE(snapshot.sheets[0].art->frames.at(2).duration, 30);
    }

    void aHiddenLayerCanBeTheSource() {
        const QByteArrayList chunks = {aseLayer("body"),
                                       aseLayer("boxes", 0, 1),
                                       aseLayer("hit", 1, 0, 1, 0, 0),
                                       aseLayer("hurt", 1, 0, 1),
                                       aseLayer("sketch", 65),
                                       aseRow(0, {0, 0}, 1, "00ff"),
                                       aseRow(2, {1, 0}, 1, "00ff"),
                                       aseRow(3, {2, 0}, 1, "00ff"),
                                       aseRow(4, {3, 0}, 1, "00ff")};
        QCOMPARE(frameRows(sprite(16, {chunks}), 0).front(), QString("#..."));
        QCOMPARE(frameRows(sprite(16, {chunks}, "hit"), 0).front(), QString(".#.."));
        QCOMPARE(frameRows(sprite(16, {chunks}, "boxes"), 0).front(), QString("..#."));
        QVERIFY(problemsOf(sprite(16, {chunks}, "other")).contains("body, boxes, hit, hurt."));
    }

    void blendModesChangeColours() {
        const auto blend = [this](int mode) {
            return sprite(16, {{aseLayer("a"), aseLayer("b", 1, 0, 0, mode), aseRow(0, {}, 1, "80ff"),
                                aseRow(1, {}, 1, "40ff")}});
        };
        QCOMPARE(blend(1).sheets[0].art->image.pixel(0, 0), qRgb(32, 32, 32));
        QCOMPARE(blend(16).sheets[0].art->image.pixel(0, 0), qRgb(192, 192, 192));
        QVERIFY(problemsOf(blend(12)).contains("blend mode"));
    }

    void tilemapsFlipTheirTiles() {
        const QByteArray tiles = zlibOf(QByteArray(8, 0) + QByteArray::fromHex("00ff 00ff 0000 0000"));
        const QByteArray tileset =
            aseChunk(0x2023, bytesOf(4, {0, 6, 2}) + bytesOf(2, {2, 2}) + QByteArray(16, 0) + aseString("t") +
                                 bytesOf(4, {tiles.size()}) + tiles);
        const QByteArray cel = aseCel(0, {}, 3,
                                      bytesOf(2, {2, 1, 32}) + bytesOf(4, {0xff, 0x100, 0x200, 0x400}) +
                                          QByteArray(10, 0) + zlibOf(bytesOf(4, {0x201, 0x501})));
        QCOMPARE(frameRows(sprite(16, {{tileset, aseLayer("a", 1, 2), cel}}), 0),
                 QStringList({"...#", "##.#"}));
    }

    void tagsAreAnimationsAndSlicesGivePivots() {
        const QByteArray tags =
            aseChunk(0x2018, bytesOf(2, {3, 0, 0, 0, 0}) + aseTag("back", 1, 2, 1, 0) +
                                 aseTag("swing", 0, 2, 2, 0) + aseTag("twice", 0, 2, 3, 2));
        const QByteArray slice =
            aseChunk(0x2022, bytesOf(4, {2, 2, 0}) + aseString("feet") + bytesOf(4, {0, 1, 0, 2, 2, 2, 2}) +
                                 bytesOf(4, {2, 0, 0, 0, 0, 0, 0}));
        const SharedArt art = sprite(32, {{aseLayer("a"), tags, slice}, {}, {}}).sheets[0].art;
        QCOMPARE(stepsOf(art->animations.at(0)), QString("2 1"));
        QCOMPARE(stepsOf(art->animations.at(1)), QString("0 1 2 1"));
        QCOMPARE(stepsOf(art->animations.at(2)), QString("2 1 0 1 2"));
        QVERIFY(art->animations[1].loops && !art->animations[2].loops);
        QCOMPARE(art->frames[1].pivot, std::optional(QPointF(3, 2)));
        QVERIFY(!art->frames[2].pivot);
        QVERIFY(art->slices.at(0).name == "feet" && art->slices[0].boxOn(1) == QRect(1, 0, 2, 2) &&
                art->slices[0].boxOn(2).isEmpty());
    }

    void celsMustUnpackToTheirSize() {
        const QByteArray bomb = aseCel(0, {}, 2, bytesOf(2, {1, 1}) + zlibOf(QByteArray(1 << 20, 0)));
        QVERIFY(
            refusal(m_scratch.write("bad.ase", aseFile(32, {{aseLayer("a"), bomb}}))).contains("damaged"));
        const QByteArray huge = aseRow(0, {}, 65535, "00").replace(24, 2, "\xff\xff");
        QVERIFY(refusal(m_scratch.write("bad.ase", aseFile(32, {{aseLayer("a"), huge}}))).contains("MiB"));
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(aseprite_test, QCoreApplication, AsepriteTest)
#include "aseprite_test.moc"
