#include "ui/inspector/key_rows.hpp"

#include "editing/commands/recipe_commands.hpp"
#include "model/base/colour.hpp"
#include "model/snapshot/recipe_input.hpp"
#include "ui/look/icons.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/slider_box.hpp"

namespace hitmask::app {

KeyRows::KeyRows(Editor& editor) : m_editor(editor), m_column(new QVBoxLayout(this)) {
    m_column->setContentsMargins({});
    m_column->setSpacing(3);
}

void KeyRows::addRow() {
    const std::size_t index = m_rows.size();
    QLabel* swatch = plainLabel();
    auto* tolerance = new SliderBox(tr("Tolerance of key %1").arg(index + 1),
                                    tr("A colour matches this key when no channel differs by more than this"),
                                    {0, 128}, {0, 255});
    QToolButton* remove = iconButton("close", {}, tr("Make this colour solid again"));
    remove->setIconSize({12, 12});
    QHBoxLayout* row = rowOf({swatch, plainLabel(tr("Tolerance"), "muted"), tolerance, remove}, 4);
    row->setStretch(2, 1);
    m_rows.push_back({holding(row), swatch, tolerance, remove});
    m_column->addWidget(m_rows.back().widget);

    connect(tolerance, &SliderBox::valueChanged, this, [this, index](int value) {
        changeRecipe(
            m_editor, tr("Change Tolerance"),
            [&, key = m_rows[index].key](Recipe& recipe) {
                if (std::ranges::count(recipe.allKeys(), key) > 0) {
                    recipe.setTolerance(key, value);
                }
            },
            QString("key %1").arg(index));
    });
    connect(tolerance, &SliderBox::released, &m_editor.document, &Document::endMerging);
    connect(remove, &QToolButton::clicked, this, [this, index] {
        changeRecipe(m_editor, tr("Remove Key Colour"),
                     [key = m_rows[index].key](Recipe& recipe) { recipe.removeKey(key); });
    });
}

void KeyRows::showKeys(const Recipe& recipe) {
    const std::vector<QRgb> keys = recipe.allKeys();
    while (m_rows.size() < keys.size()) {
        addRow();
    }
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        Row& row = m_rows[index];
        row.widget->setVisible(index < keys.size());
        if (index < keys.size()) {
            row.key = keys[index];
            const QRgb colour = row.key == cornerKey
                                    ? cornerColour(*m_editor.workspace.sheet(), recipe).value_or(0)
                                    : row.key;
            row.swatch->setPixmap(swatchIcon(colour).pixmap({18, 18}, devicePixelRatio()));
            row.swatch->setToolTip(row.key == cornerKey
                                       ? tr("The top-left pixel, now %1").arg(colourName(colour))
                                       : colourName(colour));
            row.tolerance->showValue(recipe.toleranceOf(row.key));
            row.remove->setAccessibleName(tr("Remove key %1").arg(colourName(colour)));
        }
    }
}

} // namespace hitmask::app
