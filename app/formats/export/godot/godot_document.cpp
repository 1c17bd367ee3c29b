#include "formats/export/godot/godot_document.hpp"

#include "formats/export/godot/godot_parser.hpp"

#include <algorithm>

namespace hitmask::app {
namespace {

qsizetype rankOfTag(const QString& tag) {
    static const QStringList order = {"ext_resource", "sub_resource", "resource",
                                      "node",         "connection",   "editable"};
    return order.indexOf(tag);
}

QString headingOf(const GodotSection& section) {
    QString heading = '[' + section.tag();
    for (const auto& [name, value] : section.attributes()) {
        heading += ' ' + name + '=' + value.spelling();
    }
    return heading + ']';
}

} // namespace

const GodotValue& GodotSection::attribute(const QString& name) const {
    static const GodotValue nothing;
    const auto found = std::ranges::find(m_attributes, name, &Attributes::value_type::first);
    return found == m_attributes.end() ? nothing : found->second;
}

const GodotValue& GodotSection::operator[](const QString& key) const {
    static const GodotValue nothing;
    return has(key) ? m_index[key]->value : nothing;
}

void GodotSection::setAttribute(const QString& name, const GodotValue& value) {
    const auto found = std::ranges::find(m_attributes, name, &Attributes::value_type::first);
    (found != m_attributes.end() ? *found : m_attributes.emplace_back()) = {name, value};
    m_source.clear();
}

void GodotSection::set(const QString& key, const GodotValue& value, const QString& after) {
    if (!has(key)) {
        m_index.insert(key, m_properties.insert(has(after) ? std::next(m_index[after]) : m_properties.end(),
                                                {key, value}));
    } else if (Property& property = *m_index[key]; property.value.meaning() != value.meaning()) {
        property.value = value;
        property.source.clear();
    }
}

void GodotSection::setBefore(const QString& start, const QString& key, const GodotValue& value) {
    if (!has(key)) {
        const auto next = std::ranges::find_if(
            m_properties, [&](const Property& each) { return each.key.startsWith(start); });
        m_index.insert(key, m_properties.insert(next, {key, value}));
    }
    set(key, value);
}

void GodotSection::remove(const QString& key) {
    if (has(key)) {
        m_properties.erase(m_index.take(key));
    }
}

GodotDocument::GodotDocument(QString path, const QString& tag, const QString& type)
    : m_path(std::move(path)) {
    GodotSection& first = m_sections.emplace_back(tag, GodotSection::Attributes());
    if (!type.isEmpty()) {
        first.setAttribute("type", GodotValue::text(type));
    }
    first.setAttribute("format", GodotValue::number(3));
    first.m_lead.clear();
}

GodotDocument::GodotDocument(const FileData& file) : m_path(file.path) {
    GodotParser(file).readInto(*this);
    for (GodotSection& section : m_sections) {
        m_byId.insert({section.tag(), section.attribute("id").word}, &section);
    }
}

GodotSection* GodotDocument::find(const QString& tag, const QString& id) {
    if (!id.isEmpty()) {
        return m_byId.value({tag, id});
    }
    const auto found = std::ranges::find(m_sections, tag, &GodotSection::tag);
    return found == m_sections.end() ? nullptr : &*found;
}

GodotSection& GodotDocument::add(const QString& tag, GodotSection::Attributes attributes) {
    const auto last = std::find_if(m_sections.rbegin(), m_sections.rend(), [&](const GodotSection& section) {
        return rankOfTag(section.tag()) <= rankOfTag(tag);
    });
    const bool joinsList = tag == "ext_resource" && last->tag() == tag;
    GodotSection& section = *m_sections.emplace(last.base(), tag, std::move(attributes));
    section.m_lead = joinsList ? "\n" : "\n\n";
    m_byId.insert({tag, section.attribute("id").word}, &section);
    return section;
}

QString GodotDocument::freeId(const QString& tag, const QString& start) {
    QString id;
    do {
        id = start + '_' + QString::number(++m_lastNumbers[start]);
    } while (find(tag, id) != nullptr);
    return id;
}

GodotSection& GodotDocument::addSubResource(const QString& type) {
    return add("sub_resource",
               {{"type", GodotValue::text(type)}, {"id", GodotValue::text(freeId("sub_resource", type))}});
}

GodotValue GodotDocument::addTexture(const QString& path) {
    const QString id = freeId("ext_resource", "picture");
    add("ext_resource", {{"type", GodotValue::text("Texture2D")},
                         {"path", GodotValue::text(path)},
                         {"id", GodotValue::text(id)}});
    return GodotValue::reference("ExtResource", id);
}

QByteArray GodotDocument::bytes() const {
    QString text;
    const auto write = [&](const QString& lead, const QString& source, const auto& spell) {
        // What was read has the file's line ends already.
        const auto withLineEnds = [&](QString part) {
            return part.contains('\r') ? part : part.replace('\n', m_lineEnd);
        };
        text += source.isEmpty() ? withLineEnds(lead) + withLineEnds(spell()) : lead + source;
    };
    for (const GodotSection& section : m_sections) {
        write(section.m_lead, section.m_source, [&] { return headingOf(section); });
        for (const GodotSection::Property& property : section.properties()) {
            write(property.lead, property.source,
                  [&] { return property.key + " = " + property.value.spelling(); });
        }
    }
    return (text + m_ending).toUtf8();
}

GodotValue referenceTo(const GodotSection& subResource) {
    return GodotValue::reference("SubResource", subResource.attribute("id").word);
}

} // namespace hitmask::app
