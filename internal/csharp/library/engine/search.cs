using System;
using System.Collections.Generic;

namespace UnityEngine.Internal
{
    // The host says what the files hold. What code has added, moved or destroyed since is taken into account here.
    static class Search
    {
        // Stored is unknown where an unreadable part may hide a match that counts: any if `all`, else the first.
        static extern Component[] Stored(GameObject holder, Type type, bool all);
        static extern bool Matches(Component component, Type type);
        static extern Type TypeNamed(string name);
        static extern void SendEach(MonoBehaviour[] scripts, string methodName, object argument);
        // Given is `value` if `known` is known, and otherwise unknown for the same reason.
        static extern T Given<T>(bool known, T value);
        // A walk through the hierarchy must stop at an unknown object, which has no last child or parent.
        static extern bool IsKnown(object value);
        // Held is `value`, which if unknown may be or hold objects that are known, so that a change to it reaches them.
        static extern T Held<T>(T value);

        // Where the scripts cannot be listed, any script with such a method may get the message.
        static void Send(MonoBehaviour[] scripts, string methodName, object argument)
        {
            if (IsKnown(scripts)) SendEach(scripts, methodName, argument);
            else scripts[0].SendMessage(methodName, argument);
        }

        static Component On(GameObject holder, Type type)
        {
            foreach (Component c in Stored(holder, type, false)) if (c != null) return c;
            foreach (Component c in holder.m_Added) if (c != null && Matches(c, type)) return c;
            return null;
        }

        static Component Below(GameObject holder, Type type, bool includeInactive)
        {
            if (!IsKnown(holder)) return holder.GetComponent(type);
            Component found = On(holder, type);
            foreach (Transform child in holder.m_Transform.m_Children)
            {
                if ((object)found != null) break;
                if (includeInactive || child.gameObject.activeSelf) found = Below(child.gameObject, type, includeInactive);
            }
            return found;
        }

        static Component Above(GameObject holder, Type type)
        {
            if (!IsKnown(holder)) return holder.GetComponent(type);
            Component found = On(holder, type);
            if ((object)found != null) return found;
            Transform transform = holder.m_Transform;
            return (object)transform.m_Father == null ? Given(transform.m_Placed, found) : Above(transform.m_Father.gameObject, type);
        }

        static List<T> AllOn<T>(GameObject holder, Type type, List<T> found)
        {
            foreach (Component c in Stored(holder, type, true)) if (c != null) found.Add((T)(object)c);
            foreach (Component c in holder.m_Added) if (c != null && Matches(c, type)) found.Add((T)(object)c);
            return found;
        }

        static List<T> AllBelow<T>(GameObject holder, Type type, bool includeInactive, List<T> found)
        {
            AllOn(holder, type, found);
            if (!IsKnown(holder)) return found;
            foreach (Transform child in holder.m_Transform.m_Children)
                if (includeInactive || child.gameObject.activeSelf) AllBelow(child.gameObject, type, includeInactive, found);
            return found;
        }

        static List<T> AllAbove<T>(GameObject holder, Type type, List<T> found)
        {
            AllOn(holder, type, found);
            if (!IsKnown(holder)) return found;
            Transform transform = holder.m_Transform;
            return (object)transform.m_Father == null ? Given(transform.m_Placed, found) : AllAbove(transform.m_Father.gameObject, type, found);
        }

        static T[] With<T>(T[] items, T item) => With(items, item, items.Length);

        static T[] With<T>(T[] items, T item, int index)
        {
            var list = new List<T>(items);
            list.Insert(Mathf.Clamp(index, 0, items.Length), item);
            return list.ToArray();
        }

        static T[] Without<T>(T[] items, T item)
        {
            var list = new List<T>();
            foreach (T other in items) if ((object)other != (object)item) list.Add(other);
            return list.ToArray();
        }
    }
}
