#include "support/named_project.hpp"

#include "support/pictures.hpp"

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

Project awkwardlyNamedProject() {
    const QStringList names = awkwardNames();
    const auto count = static_cast<int>(names.size());
    Project project = projectOf(picture(QStringList(count, QString(count, '#'))));
    Sheet& sheet = project.sheets[0];
    Art art = *sheet.art;
    art.frames.clear();
    for (int index = 0; index < count; ++index) {
        art.frames.push_back({{0, index, index + 1, 1}, names[index]});
        art.animations.push_back({names[index], {{index, 50}}});
        index == 0 ? renameLayer(project, project.layers[0].id, names[0])
                   : void(addLayer(project, names[index]));
    }
    sheet.art = std::make_shared<const Art>(std::move(art));
    sheet.name = names[0] + names[1] + names[7];
    return project;
}

} // namespace hitmask::app
