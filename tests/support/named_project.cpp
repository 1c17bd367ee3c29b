#include "support/named_project.hpp"

#include "support/pictures.hpp"
#include "support/studio.hpp"

namespace hitmask::app {

QStringList awkwardNames() {
    return {R"("quoted" & <b>'bold'</b>)",
            "*/ int oops; /* // --> ]]>",
            "../../outside",
            "/etc/x",
            R"(C:\dir\??/)",
            "日本語",
            "Crème brûlée 🐍",
            "line\nbreak\t\x01",
            "walk left",
            "Walk-Left",
            "walk_left_2",
            "int",
            "%1 $(x) #",
            "...",
            "3",
            QString(300, 'w')};
}

Snapshot awkwardlyNamedSnapshot() {
    const QStringList names = awkwardNames();
    const auto count = static_cast<int>(names.size());
    Studio studio(picture(QStringList(count, QString(count, '#'))));
    Art art = *studio.sheet().art;
    art.frames.clear();
    for (int index = 0; index < count; ++index) {
        art.frames.push_back({{0, index, index + 1, 1}, names[index]});
        art.animations.push_back({names[index], {{index, 50}}});
    }
    studio.replaceArt({std::make_shared<const Art>(std::move(art)), std::nullopt});
    studio.edit([&](Project& project) {
        renameLayer(project, project.layers[0].id, names[0]);
        for (const QString& name : names.mid(1)) {
            addLayer(project, name);
        }
        project.sheets.change({}, [&](SheetEntry& sheet) { sheet.name = names[0] + names[1] + names[7]; });
    });
    return studio.snapshot();
}

} // namespace hitmask::app
