#include "formats/export/hitmask_export.hpp"
#include "formats/project/project_file.hpp"
#include "formats/sources/adding_sources.hpp"
#include "formats/sources/saving.hpp"
#include "model/advice/advice.hpp"
#include "model/attaching/attaching.hpp"
#include "model/attaching/saved_frames.hpp"
#include "model/edits/sheet_edit.hpp"
#include "model/levels/layer_ticks.hpp"
#include "model/levels/level_proposal.hpp"
#include "model/levels/level_warnings.hpp"
#include "model/levels/marker_tiles.hpp"
#include "model/levels/spare_layers.hpp"
#include "model/levels/tile_roles.hpp"
#include "model/levels/viewpoint.hpp"
#include "model/masks/map_baking.hpp"
#include "model/masks/map_probe.hpp"
#include "opening.hpp"
#include "support/pictures.hpp"
#include "support/test_main.hpp"
#include "support/tiled_level.hpp"

namespace hitmask::app {

class LevelProposalTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    SourceLibrary m_library;
    Snapshot m_snapshot;

    void propose(const TiledLevel& level) { proposeFile(level.write(m_scratch)); }

    void proposeFile(const QString& path) {
        m_library = {};
        Project project = emptyProject();
        orThrow(addSource(project, {path}, orThrow(m_library.read({path})), {}, project.layers[0].id));
        m_snapshot = withProposedLevels(project, m_library, {});
    }

    void change(const Project& project) { m_snapshot = attach(project, m_library, m_snapshot); }

    /// For a map of one row, each layer's name and its cells: `#` for one with solid pixels.
    QString cells() const {
        QStringList layers;
        for (const Layer& layer : m_snapshot.project.layers) {
            const Map map = orThrow(bakeMap(m_snapshot, m_snapshot.maps[0], layer.id));
            QString text = layer.name + ' ';
            for (int x = 0; x < map.extent().width; x += 4) {
                text += map.to_bitmap({x, 0, 4, 4}).count() > 0 ? '#' : '.';
            }
            layers.append(text);
        }
        return layers.join(", ");
    }

    void check(const TiledLevel& level, const QString& expected) {
        propose(level);
        QCOMPARE(cells(), expected);
    }

    static QString tagged(int id, const QString& name, const QString& value) {
        return QString("<tile id='%1'>%2</tile>").arg(id).arg(TiledLevel::property(name, value));
    }

private slots:
    void aLayerForCollisionWinsOverAllElse() {
        for (const char* name : {"Collisions", "collision_layer", "MetaCollision", "Blocked", "solids"}) {
            check(TiledLevel().layer("Terrain", {"11.."}).layer(name, {"..1."}, "visible='0'"), "solid ..#.");
        }
        check(TiledLevel()
                  .layer("Walls", {"1..."})
                  .objects("Colliders", "<object x='4' width='4' height='4'/>"),
              "solid .#..");
        check(TiledLevel()
                  .layer("Walls", {"1..."})
                  .layer("B", {".1.."}, {}, TiledLevel::property("collides", "true")),
              "solid .#..");
        check(TiledLevel().layer("Walls", {"1..."}).layer("Collisions", {"...."}), "solid #...");
    }

    void propertiesAndShapesChooseTiles() {
        check(TiledLevel(tagged(1, "collides", "true")).layer("Tile Layer 1", {"1211"}), "solid .#..");
        check(TiledLevel(tagged(1, "isSolid", "1") + tagged(0, "isSolid", "0")).layer("A", {"1211"}),
              "solid .#..");
        check(TiledLevel(tagged(1, "walkable", "false")).layer("A", {"1211"}), "solid .#..");
        check(TiledLevel("<tile id='1'><objectgroup><object width='2' height='2'/></objectgroup></tile>")
                  .layer("A", {"1211"}),
              "solid .#..");
    }

    void aPropertyThatOnlyMentionsTerrainSaysNothing() {
        check(TiledLevel()
                  .layer("Terrain", {"1..."})
                  .objects("Data", "<object x='4' width='4' height='4'>" +
                                       TiledLevel::property("level_unlock", "1") + "</object>"),
              "solid #...");
    }

    void aTagOnOneTileDoesNotUndoTheRestOfTheTerrain() {
        const QString wall = "<tile id='1' type='wall'/>";
        check(TiledLevel(wall).layer("Terrain", {"12.."}).layer("Things", {"..24"}), "solid ###.");
        check(TiledLevel(wall).layer("Ground", {"1211"}), "solid .#..");
        check(TiledLevel(tagged(1, "collides", "false")).layer("Terrain", {"12.."}), "solid #...");
        check(TiledLevel(tagged(1, "damage", "2")).layer("Terrain", {"12.."}), "solid #..., hazard .#..");
        check(TiledLevel(tagged(1, "death", "250")).layer("Terrain", {"12.."}), "solid ##..");
    }

    void whatIsOutrightSolidCountsOnDecorationButNotBeforeThePlayer() {
        const QString solid = tagged(0, "collides", "true");
        check(TiledLevel(solid)
                  .layer("A", {"1..."})
                  .layer("Decoration", {".12."})
                  .layer("Foreground", {"...1"}),
              "solid ##..");
        check(TiledLevel(solid).layer("Background", {"2222"}).layer("Foreground", {"12.."}), "solid #...");
        check(TiledLevel().layer("Background", {"2222"}).layer("Foreground", {"12.."}), "solid ##..");
    }

    void theGamesLogicIsNoWall() {
        const auto with = [](const QString& layer, const QString& name) {
            return TiledLevel()
                .layer("Terrain", {"1..."})
                .objects(layer, "<object name='" + name + "' x='4' width='4' height='4'/>");
        };
        for (const char* layer : {"Camera Bounds", "EnemyColliders", "Triggers"}) {
            check(with(layer, "wall"), "solid #...");
        }
        for (const char* name : {"level_exit", "main_spawn", "water_bottle", "trap_door"}) {
            check(with("Objects", name), "solid #...");
        }
        check(with("Bounds", ""), "solid ##..");
        check(with("Objects", "floor_spike_left"), "solid #..., hazard .#..");
    }

    void treesAreSolidOnlyWhenSeenFromAbove() {
        check(TiledLevel().layer("Ground", {"1111"}).layer("Walls", {"1..."}).layer("Trees", {"..3."}),
              "solid #.#.");
        check(TiledLevel().layer("Terrain", {"1..."}).layer("Trees", {"..3."}), "solid #...");
    }

    void aTickChangesNoOtherRowAndHoldsForTilesThatComeLater() {
        const auto level = [](const QString& stuff) {
            return TiledLevel("<tile id='1' type='spikes'/>")
                .layer("Terrain", {"124...."})
                .layer("Decoration", {stuff});
        };
        propose(level("...1..."));
        const std::vector<MapId> maps = {m_snapshot.maps[0].id};
        const LayerId hazard = m_snapshot.project.layers[1].id;
        Project project = m_snapshot.project;
        giveTilesTo(project, m_snapshot, m_snapshot.sheets[0], {3}, hazard);
        change(project);
        change(withTick(m_snapshot, maps, layerRowsOf(m_snapshot, maps)[0], hazard, true));
        QCOMPARE(cells(), "solid #......, hazard .###...");

        level("...13..").write(m_scratch);
        m_snapshot = OpenedProject::of(m_snapshot.project).snapshot;
        QCOMPARE(cells(), "solid #......, hazard .####..");
        const LayerRow terrain = layerRowsOf(m_snapshot, maps)[1];
        m_library = {};
        change(withTick(m_snapshot, maps, terrain, hazard, true));
        QCOMPARE(tickOf(m_snapshot, maps, terrain, hazard), Tick::All);
    }

    void sceneryAndFloorsAreLeftOut() {
        check(TiledLevel().layer("Background", {"111."}).layer("A", {"1..."}).layer("Wall shadows", {".1.."}),
              "solid #...");
        check(TiledLevel().layer("Far", {"11.."}, "parallaxx='0.5'").layer("Near", {"1..."}), "solid #...");
        check(TiledLevel().layer("Ground", {"1111"}).layer("Walls", {"1..1"}), "solid #..#");
        check(TiledLevel().layer("Ground", {"1.1."}).layer("Decoration", {".2.."}), "solid #.#.");
        check(TiledLevel()
                  .raw("<group name='Decor'>")
                  .layer("Walls", {"1..."})
                  .raw("</group>")
                  .layer("A", {".1.."}),
              "solid .#..");
    }

    void onPavedGroundTheFringeOrAFloorSaysWhatIsInTheWay() {
        check(TiledLevel().layer("Ground", {"1111"}).layer("Fringe", {"..2."}), "solid ..#.");
        check(TiledLevel().layer("Terrain", {"1..."}).layer("Fringe", {"..2."}), "solid #...");

        propose(TiledLevel().layer("Ground", {"11", "11", "11"}).layer("Fringe", {"..", "..", "11"}));
        const Map trees = orThrow(bakeMap(m_snapshot, m_snapshot.maps[0], m_snapshot.project.layers[0].id));
        const std::array<Obstacle, 1> obstacles = {Obstacle(trees, Role::solid)};
        QVERIFY(looksSeenFromAbove(m_snapshot, m_snapshot.maps[0], obstacles));

        const Scratch opaque;
        opaque.write("tiles.png", picture(QStringList(4, "aaaabbbbccccdddd")));
        const auto floored = [&](const TiledLevel& level) {
            proposeFile(level.write(opaque));
            return cells();
        };
        // No tile has more than a quarter of it.
        QCOMPARE(floored(TiledLevel().layer("Ground", {"1234"})), "solid .###");
        const QString gap(37, '.');
        QCOMPARE(floored(TiledLevel().layer("Bottom", {"22" + QString(38, '1')}).layer("Top", {gap + "..3"})),
                 "solid ##" + gap + '#');
    }

    void markersThatLeaveSlitsAreReportedAndFilledButSlopesAreNot() {
        QStringList rows;
        for (int y = 0; y < 8; ++y) {
            rows.append((y == 0 || y == 7 ? "........" : ".aaaaaa.") + QString(7 - y, '.') +
                        QString(y + 1, 'a') + QString(8, y < 1 ? '.' : 'a'));
        }
        const Scratch folder;
        folder.write("marks.png", picture(rows));
        const auto open = [&](const QByteArray& layer) {
            proposeFile(folder.write("level.tmx",
                                     "<map orientation='orthogonal' width='4' height='1' tilewidth='8' "
                                     "tileheight='8'><tileset firstgid='1' name='marks' tilewidth='8' "
                                     "tileheight='8'><image source='marks.png'/></tileset><layer name='" +
                                         layer + "'><data encoding='csv'>1,2,3,0</data></layer></map>"));
        };
        open("Terrain");
        QVERIFY(findLevelProblems(m_snapshot).empty());
        open("Collision");
        QCOMPARE(findLevelProblems(m_snapshot).at(0).kind, Problem::Kind::GappedMarkers);
        change(withMarkersFilled(m_snapshot));
        QVERIFY(findLevelProblems(m_snapshot).empty());
        for (QString& row : rows) {
            row.replace(0, 8, "########").replace('a', '#');
        }
        QCOMPARE(maskRows(m_snapshot), rows);
    }

    void aPropThatLosesItsFootToItsNeighbourInTheTilesetIsReviewed() {
        // Two objects of two tiles each, one above the other: 1 with 3, and 2 with 4.
        const Scratch folder;
        folder.write("tiles.png", picture(QStringList(8, ".aa..bb.")));
        const auto open = [&](const QByteArray& cells) {
            proposeFile(folder.write("level.tmx",
                                     "<map orientation='orthogonal' width='2' height='3' tilewidth='4' "
                                     "tileheight='4'><tileset firstgid='1' name='props' tilewidth='4' "
                                     "tileheight='4'><image source='tiles.png'/></tileset><layer name='A'>"
                                     "<data encoding='csv'>" +
                                         cells + "</data></layer></map>"));
            Project project = m_snapshot.project;
            project.sheets.changeEach([](SheetEntry& sheet) { sheet.recipes.begin()->second = {.feet = 1}; });
            change(project);
            return AdviceFinder().find(m_snapshot);
        };
        QVERIFY(open("1,2,3,4,0,0").empty());
        const std::vector<Advice> advice = open("1,2,3,0,0,0");
        QCOMPARE(advice.size(), 1U);
        QCOMPARE(advice[0].frame, 1);
        Project project = m_snapshot.project;
        replaceSheet(project,
                     edited(m_snapshot.sheets[0], [&](SheetEdit& edit) { applyFix(edit, advice[0]); }));
        change(project);
        QCOMPARE(maskRows(m_snapshot).at(3), ".....##.");
        QVERIFY(AdviceFinder().find(m_snapshot).empty());
    }

    void aTickCountsTheTagsOfATilesShapes() {
        propose(TiledLevel("<tile id='0'><objectgroup><object type='wall' width='2' height='2'/>"
                           "</objectgroup></tile>")
                    .layer("A", {"1."}));
        const std::vector<MapId> maps = {m_snapshot.maps[0].id};
        for (const QString wanted : {"wall", "door"}) {
            Project project = m_snapshot.project;
            project.sheets.changeEach([&](SheetEntry& sheet) {
                sheet.recipes.begin()->second = {.rule = Rule::Shapes, .filter = {{{classTag, wanted}}}};
            });
            change(project);
            QCOMPARE(cells(), wanted == "wall" ? "solid #." : "solid ..");
            QCOMPARE(tickOf(m_snapshot, maps, layerRowsOf(m_snapshot, maps)[0], project.layers[0].id),
                     wanted == "wall" ? Tick::All : Tick::None);
        }
    }

    void aFrameThatIsGoneIsNamedWithItsAnimation() {
        const Scratch folder;
        QStringList paths;
        for (const char* pixels : {"a.", "b.", "c.", "d."}) {
            paths.append(folder.write(QString("run %1.png").arg(paths.size()), picture({pixels})));
        }
        m_library = {};
        Project project = emptyProject();
        orThrow(addSource(project, paths, orThrow(m_library.read(paths)), {}, project.layers[0].id));
        m_snapshot = attach(project, m_library, {});
        replaceSheet(project, edited(m_snapshot.sheets[0], [](SheetEdit& edit) {
                         const OwnAnimation dash{"dash", {{edit.idOf(2)}, {edit.idOf(3)}}};
                         edit.entry().animations.push_back(dash);
                     }));
        project.sheets.changeEach([](SheetEntry& sheet) { sheet.source.paths.removeLast(); });
        const QString cause = findProblems(OpenedProject::of(project).snapshot).at(0).error.cause;
        QVERIFY2(cause.contains("3 of") && cause.contains("\"dash\" shows it on step 2"), qPrintable(cause));
    }

    void laddersPlatformsAndSpikesGetLayersOfTheirOwn() {
        check(TiledLevel("<tile id='1' class='Spikes'/><tile id='2' type='ladder'/>" +
                         tagged(3, "oneWay", "true"))
                  .layer("Terrain", {"1234."}),
              "solid #...., one-way ...#., ladder ..#.., hazard .#...");
        QVERIFY(m_snapshot.project.layers[1].role == Role::one_way &&
                m_snapshot.project.layers[3].role == Role::sensor);
        check(TiledLevel().layer("Terrain", {"1..."}).layer("Platforms", {".4.."}).layer("Ladders", {"..3."}),
              "solid #..., one-way .#.., ladder ..#.");
    }

    void aTileThatCollidesOnlyOnTopIsOneWay() {
        // One letter for each side that collides.
        const auto properties = [](const QString& sides) {
            QString xml;
            for (const QString side : {"Up", "Down", "Left", "Right"}) {
                xml += QString("<property name='collide%1' type='bool' value='%2'/>")
                           .arg(side, sides.contains(side[0]) ? "true" : "false");
            }
            return "<properties>" + xml + "</properties>";
        };
        const auto tile = [&](int id, const QString& sides) {
            return QString("<tile id='%1'>%2</tile>").arg(id).arg(properties(sides));
        };
        const QString usual = tile(0, "UDLR") + tile(1, "") + tile(3, "U");
        check(TiledLevel(usual).layer("A", {"1234"}), "solid #..., one-way ...#");
        // No filter can tell these two apart, and a missing wall is the worse mistake.
        check(TiledLevel(usual + tile(2, "L")).layer("A", {"1234"}), "solid #.##");
        check(TiledLevel().layer("Terrain", {"1..."}).layer("B", {".4.."}, {}, properties("U")),
              "solid #..., one-way .#..");
    }

    void platformsAmongOtherCollisionAreOneWay() {
        const QString platform = "<object type='platform' x='4' width='4' height='4'/>";
        const auto level = [](const QString& objects) {
            return TiledLevel().layer("Terrain", {"1111"}).objects("Collisions", objects);
        };
        check(level("<object width='4' height='4'/>" + platform), "solid #..., one-way .#..");
        check(level(platform), "solid .#..");
        check(TiledLevel("<tile id='3' type='platform'/>").layer("Collisions", {"14.."}),
              "solid #..., one-way .#..");
    }

    void aClassMayBeOneOfSeveral() {
        check(TiledLevel("<tile id='2' type='wood, ladder'/>").layer("Terrain", {"13.."}),
              "solid #..., ladder .#..");
    }

    void theTableChangesOneRowAndShowsWhatIsTicked() {
        propose(TiledLevel("<tile id='1' type='crate'/>")
                    .raw("<imagelayer name='Sky'><image source='tiles.png'/></imagelayer>")
                    .layer("Terrain", {"1..."})
                    .layer("Decoration", {".24."}));
        const std::vector<MapId> maps = {m_snapshot.maps[0].id};
        const std::vector<LayerRow> rows = layerRowsOf(m_snapshot, maps);
        const LayerId solid = m_snapshot.project.layers[0].id;
        QCOMPARE(rows.size(), 2U);
        QCOMPARE(rows[0].parts.at(0).tag->text(), "class=crate");

        change(withTick(m_snapshot, maps, rows[0].parts[0], solid, true));
        QCOMPARE(cells(), "solid ##..");
        QCOMPARE(tickOf(m_snapshot, maps, rows[0], solid), Tick::Some);
        change(withTick(m_snapshot, maps, rows[0], solid, true));
        change(withTick(m_snapshot, maps, rows[0].parts[0], solid, false));
        QCOMPARE(cells(), "solid #.#.");

        const Project before = m_snapshot.project;
        change(withSpareLayers(before));
        change(
            withTick(m_snapshot, maps, rows[0].parts[0], m_snapshot.project.layerNamed("hazard")->id, true));
        change(withoutSpareLayers(m_snapshot.project, before));
        QCOMPARE(cells(), "solid #.#., hazard .#..");
    }

    void aTileThatIsGivenARoleCollidesThereAlone() {
        propose(TiledLevel().layer("Terrain", {"14.."}).layer("Decoration", {"..32"}));
        const auto give = [&](int frame, std::optional<Role> role) {
            Project project = m_snapshot.project;
            const auto layer =
                role ? std::optional(layerFor(project, *role, keywordOf(roleKeywords, *role))) : std::nullopt;
            giveTilesTo(project, m_snapshot, m_snapshot.sheets[0], {frame}, layer);
            change(project);
        };
        give(3, Role::one_way);
        give(2, Role::ladder);
        QCOMPARE(cells(), "solid #..., one-way .#.., ladder ..#.");
        give(3, Role::solid);
        give(2, {});
        QCOMPARE(cells(), "solid ##.., one-way ...., ladder ....");
    }

    void sceneryGetsNoAdvice() {
        propose(TiledLevel().layer("Terrain", {"1..."}).layer("Decoration", {".2.."}));
        Project project = m_snapshot.project;
        project.sheets.changeEach([](SheetEntry& sheet) { sheet.recipes.begin()->second = {.grow = -4}; });
        change(project);
        std::vector<int> frames;
        for (const Advice& advice : AdviceFinder().find(m_snapshot)) {
            frames.push_back(advice.frame);
        }
        QCOMPARE(frames, std::vector({0, 2, 3}));
    }

    void everyDecisionSurvivesASave() {
        propose(TiledLevel("<tile id='2' type='ladder'/>")
                    .layer("Terrain", {"13.."})
                    .objects("Things", "<object type='wall' x='8' width='4' height='4'/>"
                                       "<object type='door' x='12' width='4' height='4'/>"));
        Project project = m_snapshot.project;
        project.maps.changeEach([](MapEntry& map) {
            map.sides = {HM_SIDE_WRAP, {}, HM_SIDE_WRAP, HM_SIDE_SOLID};
        });
        replaceSheet(project, edited(m_snapshot.sheets[0], [](SheetEdit& edit) {
                         edit.changeNotes(0, [](FrameNotes& notes) { notes.tags["grip"] = "0.5"; });
                     }));
        change(project);
        const QString path = m_scratch.path("game.hmproj");
        const QByteArray text = projectText(projectToSave(m_snapshot), path);
        m_snapshot = OpenedProject::of(orThrow(parseProject({path, text}))).snapshot;
        QCOMPARE(projectText(projectToSave(m_snapshot), path), text);
        QCOMPARE(cells(), "solid #.#., ladder .#..");

        const File file = maskFileOf(orThrow(hitmaskBytes(m_snapshot, path)), path);
        QVERIFY(file.property_at(0, 0, 1, 1, "grip") == "0.5" &&
                file.property_at(0, 0, 9, 1, "class") == "wall");
        QVERIFY(file.map(0, 0).get(17, 1) && file.map(0, 0).get(13, 5) && !file.map(0, 0).get(1, -1));
        QVERIFY(!file.map(0, 1).get(13, 5));
    }

    void theTileAtAPixelIsTheTopmostThatIsSolidThere() {
        const QImage art = TiledLevel::tiles();
        for (unsigned seed = 0; seed < 20; ++seed) {
            std::mt19937 random(seed);
            TiledLevel level;
            QImage expected(40, 32, QImage::Format_ARGB32);
            expected.fill(0);
            constexpr QPoint room(8, 8);
            for (int layer = 0; layer < 3; ++layer) {
                const QPoint offset(between(random, -5, 5), between(random, -5, 5));
                QStringList rows(3, ".....");
                for (int cell = 0; cell < 15; ++cell) {
                    const int tile = between(random, 0, 4);
                    rows[cell / 5][cell % 5] = QChar('0' + tile);
                    for (int pixel = 0; pixel < 16 && tile > 0; ++pixel) {
                        if (qAlpha(art.pixel((tile - 1) * 4 + pixel % 4, pixel / 4)) > 0) {
                            expected.setPixel(room + offset + QPoint(cell % 5, cell / 5) * 4 +
                                                  QPoint(pixel % 4, pixel / 4),
                                              tile);
                        }
                    }
                }
                level.layer(QString("Collision %1").arg(layer), rows,
                            QString("offsetx='%1' offsety='%2'").arg(offset.x()).arg(offset.y()));
            }
            propose(level);
            const File file = maskFileOf(orThrow(hitmaskBytes(m_snapshot, "out")), "out");
            MapProbe probe(m_snapshot, m_snapshot.project.layers[0].id);
            for (int index = 0; index < 40 * 32; ++index) {
                const QPoint pixel = QPoint(index % 40, index / 40) - room;
                const std::optional<Tile> inGame = file.tile_at(0, 0, pixel.x(), pixel.y());
                const std::optional<MapThing> inEditor = probe.thingAt(m_snapshot.maps[0], pixel);
                QCOMPARE(inGame ? inGame->frame + 1 : 0, expected.pixel(pixel + room));
                QCOMPARE(inEditor ? inEditor->frame + 1U : 0, expected.pixel(pixel + room));
            }
        }
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(level_proposal_test, QCoreApplication, LevelProposalTest)
#include "level_proposal_test.moc"
