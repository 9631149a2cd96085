using System;
using System.Collections;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.UI;

public class Item_N : ScriptableObject
{
    public enum Rarity { Common, Rare, Epic }
    [Serializable] public struct Drop { public string what; public float odds; public Vector3 at; }

    public string title;
    [TextArea] public string description;
    public Rarity rarity;
    public int price = 10;
    public float growth = 1.5f, healing;
    public Sprite icon;
    public Item_N next;
    public Drop[] drops;

    public int PriceFor(int count) { return Mathf.RoundToInt(price * Mathf.Pow(growth, count)); }

    public void Apply(Player player)
    {
        if (healing > 0) player.Health.Heal(healing);
        if (rarity == Rarity.Epic) Perks.Upgrade(0.1f);
    }

    public string Roll()
    {
        float left = UnityEngine.Random.value;
        foreach (var drop in drops)
        {
            left -= drop.odds;
            if (left <= 0) return drop.what;
        }
        return next != null ? next.Roll() : "";
    }
}
