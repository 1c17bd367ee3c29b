#include "ui/inspector/setting_rows.hpp"

#include "editing/commands/recipe_commands.hpp"
#include "ui/look/icons.hpp"
#include "ui/look/theme.hpp"
#include "ui/widgets/controls.hpp"

namespace hitmask::app {

SettingRows::SettingRows(Editor& editor) : m_editor(editor) {
    setContentsMargins({});
    setVerticalSpacing(4);
    setHorizontalSpacing(2);
    setColumnStretch(2, 1);
    setColumnMinimumWidth(1, 16);
}

void SettingRows::add(const QString& label, QWidget* field, std::optional<Setting> setting) {
    const int line = static_cast<int>(m_rows.size());
    Row& row = m_rows.emplace_back(Row{.field = field, .setting = setting});
    if (label.isEmpty()) {
        addWidget(field, line, 0, 1, 3);
        return;
    }
    row.label = plainLabel(label);
    addWidget(row.label, line, 0);
    addWidget(field, line, 2);
    if (setting) {
        row.inherit =
            iconButton({}, tr("Inherit %1").arg(label), tr("It is set here. Click to inherit it again."));
        row.inherit->setIcon(lineIcon("inherit", colours::caution));
        row.inherit->setIconSize({12, 12});
        row.inherit->setFixedSize(16, 18);
        row.inherit->hide();
        addWidget(row.inherit, line, 1);
        connect(row.inherit, &QToolButton::clicked, this,
                [this, setting] { inheritSettings(m_editor, *setting); });
    }
}

void SettingRows::setShown(QWidget* field, bool isShown) {
    const Row& row = *std::ranges::find(m_rows, field, &Row::field);
    field->setVisible(isShown);
    if (row.label != nullptr) {
        row.label->setVisible(isShown);
    }
}

void SettingRows::markOwn(Settings own) {
    for (const Row& row : m_rows) {
        if (row.inherit != nullptr) {
            row.inherit->setVisible(!row.field->isHidden() && own.testFlag(*row.setting));
        }
    }
}

} // namespace hitmask::app
