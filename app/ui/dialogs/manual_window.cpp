#include "ui/dialogs/manual_window.hpp"

#include "ui/look/theme.hpp"

#include <QFile>
#include <QHBoxLayout>
#include <QListWidget>
#include <QPainter>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace hitmask::app {
namespace {

/// Qt shows Markdown cramped, with pictures at their full size.
class ManualPage : public QTextBrowser {
public:
    ManualPage() {
        setOpenExternalLinks(true);
        setFrameShape(QFrame::NoFrame);
        document()->setDocumentMargin(20);
    }

protected:
    QVariant loadResource(int type, const QUrl& name) override {
        if (type != QTextDocument::ImageResource) {
            return QTextBrowser::loadResource(type, name);
        }
        constexpr int pictureWidth = 690;
        QImage picture =
            QImage(":/docs/images/" + name.fileName())
                .scaledToWidth(qRound(pictureWidth * devicePixelRatio()), Qt::SmoothTransformation);
        // Without a border, a picture of the window looks like the window.
        QPainter painter(&picture);
        painter.setPen(palette().color(roles::muted));
        painter.drawRect(picture.rect().adjusted(0, 0, -1, -1));
        painter.end();
        picture.setDevicePixelRatio(devicePixelRatio());
        return picture;
    }

    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override {
        QTextBrowser::doSetSource(name, type);
        QTextCursor change(document());
        change.beginEditBlock();
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            spaceOut(block);
        }
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                rule(*table);
            }
        }
        change.endEditBlock();
    }

private:
    void spaceOut(const QTextBlock& block) const {
        const auto isCode = [](const QTextBlock& each) {
            return each.isValid() && each.blockFormat().hasProperty(QTextFormat::BlockCodeFence);
        };
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        format.setLineHeight(3, QTextBlockFormat::LineDistanceHeight);
        if (isCode(block)) {
            format.setBackground(palette().window());
            format.setNonBreakableLines(false);
            format.setLineHeight(0, QTextBlockFormat::SingleHeight);
            format.setTopMargin(isCode(block.previous()) ? 0 : 10);
            format.setBottomMargin(isCode(block.next()) ? 0 : 10);
        } else if (cursor.currentTable() == nullptr) {
            format.setTopMargin(format.headingLevel() > 1 ? 22 : 0);
            format.setBottomMargin(block.textList() != nullptr ? 5 : 10);
        }
        cursor.setBlockFormat(format);
    }

    void rule(QTextTable& table) const {
        QTextTableFormat format = table.format();
        format.setBorderCollapse(true);
        format.setBorder(1);
        format.setBorderBrush(palette().brush(roles::border));
        format.setCellPadding(5);
        format.setBottomMargin(12);
        table.setFormat(format);
    }
};

/// In the order in which a newcomer needs them. A name without ".md" is a heading.
QStringList contentsOfManual() {
    return {QObject::tr("Your job"),
            "tutorial.md",
            "tiles.md",
            "levels.md",
            "characters.md",
            QObject::tr("Your game"),
            "in-a-game.md",
            "c-and-cpp.md",
            "python.md",
            "browser.md",
            "godot.md",
            "tiled.md",
            "box2d.md",
            QObject::tr("Reference"),
            "editor.md",
            "command-line.md",
            "library.md",
            "input-formats.md",
            "exports.md",
            "mask-format.md",
            "project-format.md",
            "performance.md"};
}

QString titleOf(const QString& name) {
    QFile file(":/docs/" + name);
    return file.open(QIODevice::ReadOnly) ? QString(file.readLine()).remove('#').remove('`').trimmed() : name;
}

} // namespace

ManualWindow::ManualWindow(QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Hitmask Manual"));
    auto* contents = new QListWidget;
    auto* page = new ManualPage;
    contents->setAccessibleName(tr("Contents"));
    contents->setFixedWidth(190);
    page->setAccessibleName(tr("Page"));
    auto* row = new QHBoxLayout(this);
    row->addWidget(contents);
    row->addWidget(page);
    resize(1000, 640);
    // Rows that are measured before the style sheet applies would overlap.
    ensurePolished();

    const QStringList names = contentsOfManual();
    for (const QString& name : names) {
        const bool isPage = name.endsWith(".md");
        auto* item = new QListWidgetItem(isPage ? "   " + titleOf(name) : name, contents);
        if (!isPage) {
            item->setFlags(Qt::NoItemFlags);
        }
    }
    connect(contents, &QListWidget::currentRowChanged, page,
            [page, names](int chosen) { page->setSource(QUrl("qrc:/docs/" + names[chosen])); });
    connect(page, &QTextBrowser::sourceChanged, contents, [contents, names](const QUrl& url) {
        const QSignalBlocker quiet(contents);
        contents->setCurrentRow(static_cast<int>(names.indexOf(url.fileName())));
    });
    contents->setCurrentRow(static_cast<int>(names.indexOf("tiles.md")));
}

} // namespace hitmask::app
