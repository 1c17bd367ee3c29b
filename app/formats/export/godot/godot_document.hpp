#pragma once

#include "formats/disk/files.hpp"
#include "formats/export/godot/godot_value.hpp"

#include <QHash>

#include <list>

/// Godot 4's `.tres` and `.tscn` files. What is not changed keeps its spelling, comments included.
namespace hitmask::app {

/// Where a resource or a node says what Hitmask wrote. Godot keeps it when it saves.
inline constexpr auto godotRecordKey = "metadata/hitmask";

/// A heading such as `[sub_resource type="Animation" id="walk"]`, and the properties under it.
class GodotSection {
public:
    struct Property {
        QString key;
        GodotValue value;
        /// The line ends and comments before it.
        QString lead = "\n";
        /// As the file has it; empty once it has changed.
        QString source = {};
    };
    using Attributes = std::vector<std::pair<QString, GodotValue>>;

    GodotSection(QString tag, Attributes attributes)
        : m_tag(std::move(tag)), m_attributes(std::move(attributes)) {}
    /// The index refers to the section's own list.
    GodotSection(const GodotSection&) = delete;
    GodotSection& operator=(const GodotSection&) = delete;

    const QString& tag() const { return m_tag; }
    const Attributes& attributes() const { return m_attributes; }
    /// These give null for what it has not got.
    const GodotValue& attribute(const QString& name) const;
    const GodotValue& operator[](const QString& key) const;
    bool has(const QString& key) const { return m_index.contains(key); }
    const std::list<Property>& properties() const { return m_properties; }

    void setAttribute(const QString& name, const GodotValue& value);
    /// A value that means the same keeps its spelling. A new property follows the key `after`, or all others.
    void set(const QString& key, const GodotValue& value, const QString& after = {});
    /// The same, but a new one goes before the first key that starts with `start`.
    void setBefore(const QString& start, const QString& key, const GodotValue& value);
    void remove(const QString& key);

private:
    friend class GodotDocument;
    friend class GodotParser;

    QString m_tag;
    Attributes m_attributes;
    /// As for a property.
    QString m_lead = "\n\n";
    QString m_source;
    std::list<Property> m_properties;
    QHash<QString, std::list<Property>::iterator> m_index;
};

class GodotDocument {
public:
    /// One that has only its first heading. `type` is for a resource.
    GodotDocument(QString path, const QString& tag, const QString& type = {});
    /// Throws `Refusal` for what is not such a file, or is damaged.
    explicit GodotDocument(const FileData& file);

    const QString& path() const { return m_path; }
    /// Never empty.
    std::list<GodotSection>& sections() { return m_sections; }
    const std::list<GodotSection>& sections() const { return m_sections; }
    /// Null if there is none. An empty `id` finds the first with the tag.
    GodotSection* find(const QString& tag, const QString& id = {});

    /// After the last of its kind, in the order that Godot needs.
    GodotSection& add(const QString& tag, GodotSection::Attributes attributes = {});
    /// These give it an id that is free.
    GodotSection& addSubResource(const QString& type);
    GodotValue addTexture(const QString& path);

    QByteArray bytes() const;

private:
    friend class GodotParser;

    QString freeId(const QString& tag, const QString& start);

    QString m_path;
    std::list<GodotSection> m_sections;
    QString m_ending = "\n";
    QString m_lineEnd = "\n";
    /// By tag and id.
    QHash<std::pair<QString, QString>, GodotSection*> m_byId;
    QHash<QString, int> m_lastNumbers;
};

GodotValue referenceTo(const GodotSection& subResource);

} // namespace hitmask::app
